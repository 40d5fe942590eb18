//! Output on Linux: the PulseAudio protocol, which PipeWire speaks too, with no C library.

use std::io::{BufRead, BufReader, ErrorKind, Read};
use std::os::unix::net::UnixStream;
use std::sync::mpsc::RecvTimeoutError;
use std::time::Duration;

use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{
    self, AuthParams, AuthReply, ChannelMap, Command, CommandReply, CreatePlaybackStreamReply,
    PlaybackStreamParams, Prop, Props, SampleFormat, SampleSpec, SetClientNameReply,
};

use super::{CHECK_INTERVAL, Sounds};
use crate::engine::sound::Mixer;

const SAMPLE_RATE: u32 = 44_100;
/// Of one sample for each side, at 16 bits.
const FRAME_BYTES: usize = 4;
/// 40 ms.
const LATENCY_BYTES: u32 = SAMPLE_RATE / 25 * FRAME_BYTES as u32;
/// After this much silence the stream is left to run dry, so that an idle game costs nothing.
const TRAILING_SAMPLES: usize = SAMPLE_RATE as usize / 2;
/// A server that takes longer to answer is given up.
const PATIENCE: Duration = Duration::from_secs(2);

/// A connection to a server. `None`, from any of its calls, means that it is lost.
struct Server {
    socket: BufReader<UnixStream>,
    version: u16,
}

impl Server {
    fn connect() -> Option<Self> {
        let socket = UnixStream::connect(pulseaudio::socket_path_from_env()?).ok()?;
        socket
            .set_read_timeout(Some(PATIENCE))
            .and(socket.set_write_timeout(Some(PATIENCE)))
            .ok()?;
        let mut server = Self { socket: BufReader::new(socket), version: protocol::MAX_VERSION };
        let cookie = pulseaudio::cookie_path_from_env().and_then(|path| std::fs::read(path).ok());
        let reply: AuthReply = server.ask(Command::Auth(AuthParams {
            version: server.version,
            supports_shm: false,
            supports_memfd: false,
            cookie: cookie.unwrap_or(vec![0; 256]),
        }))?;
        server.version = server.version.min(reply.version);
        let mut properties = Props::new();
        properties.set(
            Prop::ApplicationName,
            std::ffi::CString::new(crate::base::program::heading()).ok()?,
        );
        server.ask::<SetClientNameReply>(Command::SetClientName(properties))?;
        Some(server)
    }

    fn ask<T: CommandReply>(&mut self, command: Command) -> Option<T> {
        protocol::write_command_message(self.socket.get_mut(), 0, &command, self.version).ok()?;
        Some(protocol::read_reply_message(&mut self.socket, self.version).ok()?.1)
    }

    /// Waits for messages, and gives the number of bytes of sound that they ask for.
    fn requested_bytes(&mut self, wait: Duration) -> Option<usize> {
        self.socket.get_ref().set_read_timeout(Some(wait)).ok()?;
        match self.socket.fill_buf().map_err(|error| error.kind()) {
            Err(ErrorKind::WouldBlock | ErrorKind::Interrupted) => return Some(0),
            filled => filled.ok()?.first()?,
        };
        self.socket.get_ref().set_read_timeout(Some(PATIENCE)).ok()?;
        let mut requested = 0;
        while !self.socket.buffer().is_empty() {
            let length = protocol::read_descriptor(&mut self.socket).ok()?.length;
            let mut message = Vec::new();
            (&mut self.socket).take(length.into()).read_to_end(&mut message).ok()?;
            match Command::read_tag_prefixed(&mut &message[..], self.version) {
                Ok((_, Command::Request(request))) => requested += request.length as usize,
                Ok((_, Command::PlaybackStreamKilled(_))) => return None,
                _ => {}
            }
        }
        Some(requested)
    }
}

/// Plays sounds until there are no more, or the server is lost.
pub(super) fn play(sounds: &Sounds) -> Option<()> {
    let mut server = Server::connect()?;
    let sample_spec =
        SampleSpec { format: SampleFormat::S16Le, channels: 2, sample_rate: SAMPLE_RATE };
    let stream: CreatePlaybackStreamReply =
        server.ask(Command::CreatePlaybackStream(PlaybackStreamParams {
            sample_spec,
            channel_map: ChannelMap::stereo(),
            buffer_attr: BufferAttr { target_length: LATENCY_BYTES, ..BufferAttr::default() },
            flags: StreamFlags { adjust_latency: true, ..StreamFlags::default() },
            ..PlaybackStreamParams::default()
        }))?;
    let (mut mixer, mut trailing, mut bytes) = (Mixer::new(SAMPLE_RATE), 0, Vec::new());
    let mut requested = stream.requested_bytes as usize;
    loop {
        let first = match sounds.recv_timeout(if trailing == 0 {
            CHECK_INTERVAL
        } else {
            Duration::ZERO
        }) {
            Err(RecvTimeoutError::Disconnected) => return Some(()),
            received => received.ok(),
        };
        for order in first.into_iter().chain(sounds.try_iter()) {
            mixer.obey(order);
            trailing = TRAILING_SAMPLES;
        }
        if trailing > 0 && requested >= FRAME_BYTES {
            let samples = (std::mem::take(&mut requested) / FRAME_BYTES).min(SAMPLE_RATE as usize);
            trailing -= if mixer.is_silent() { samples.min(trailing) } else { 0 };
            let mut sample =
                || mixer.sample().map(|side| ((side * f32::from(i16::MAX)) as i16).to_le_bytes());
            bytes.clear();
            bytes.extend((0..samples).flat_map(|_| sample()).flatten());
            protocol::write_memblock(server.socket.get_mut(), stream.channel, &bytes, 0).ok()?;
        }
        let wait = if trailing == 0 { Duration::from_millis(1) } else { CHECK_INTERVAL };
        requested += server.requested_bytes(wait)?;
    }
}
