//! Sound output on Linux: the PulseAudio protocol, which PipeWire speaks too, with no C library.

use std::ffi::CString;
use std::io::{BufRead, BufReader, ErrorKind, Read};
use std::os::unix::net::UnixStream;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::Duration;

use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{
    self, AuthParams, AuthReply, ChannelMap, Command, CommandReply, CreatePlaybackStreamReply,
    PlaybackStreamParams, Prop, Props, SampleFormat, SampleSpec, SetClientNameReply,
};

use super::{CHECK_INTERVAL, decode_music};
use crate::base::program;
use crate::engine::sound::{AudioCommand, Mixer};

const SAMPLE_RATE: u32 = 44_100;
/// The size of an audio frame: a 16-bit sample for each of the two channels.
const FRAME_BYTES: usize = 4;
/// The sound that the server is asked to keep buffered: 40 ms.
const LATENCY_BYTES: u32 = SAMPLE_RATE / 25 * FRAME_BYTES as u32;
/// The audio frames of silence (half a second) after which nothing more is sent to the server, so
/// that an idle game costs nothing.
const TRAILING_FRAMES: usize = SAMPLE_RATE as usize / 2;
/// How long to wait for the sound server before treating the connection as lost.
const TIMEOUT: Duration = Duration::from_secs(2);

/// Plays audio commands until their channel closes or the server is lost. The result means nothing;
/// it is an `Option` so that the body can use `?`.
pub(super) fn play(commands: &Receiver<AudioCommand>) -> Option<()> {
    let mut server = Server::connect()?;
    let stream = server.open_stream()?;
    let mut mixer = Mixer::new(SAMPLE_RATE, decode_music);
    let mut requested_bytes = stream.requested_bytes as usize;
    // While this is 0 the stream is idle, and the loop waits for commands and not for the server.
    let mut frames_until_idle = 0;
    let mut bytes = Vec::new();
    loop {
        let wait = if frames_until_idle == 0 { CHECK_INTERVAL } else { Duration::ZERO };
        match commands.recv_timeout(wait) {
            Ok(first) => {
                mixer.handle(first);
                for command in commands.try_iter() {
                    mixer.handle(command);
                }
                frames_until_idle = TRAILING_FRAMES;
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return Some(()),
        }
        if frames_until_idle > 0 && requested_bytes >= FRAME_BYTES {
            let frames = (requested_bytes / FRAME_BYTES).min(SAMPLE_RATE as usize);
            requested_bytes = 0;
            if mixer.is_silent() {
                frames_until_idle = frames_until_idle.saturating_sub(frames);
            }
            mix(&mut mixer, frames, &mut bytes);
            protocol::write_memblock(server.socket.get_mut(), stream.channel, &bytes, 0).ok()?;
        }
        let wait = if frames_until_idle == 0 { Duration::from_millis(1) } else { CHECK_INTERVAL };
        requested_bytes += server.read_requests(wait)?;
    }
}

/// Replaces `bytes` with the mixer's next `frames` stereo samples, as 16-bit little-endian pairs.
fn mix(mixer: &mut Mixer, frames: usize, bytes: &mut Vec<u8>) {
    bytes.clear();
    for _ in 0..frames {
        for sample in mixer.next_frame() {
            bytes.extend(((sample * f32::from(i16::MAX)) as i16).to_le_bytes());
        }
    }
}

/// A connection to a sound server. `None` from any of its methods means that it is lost.
struct Server {
    socket: BufReader<UnixStream>,
    /// The newest version of the protocol that both sides speak.
    version: u16,
}

impl Server {
    /// Connects to the server that the environment names, and introduces the program.
    fn connect() -> Option<Self> {
        let socket = UnixStream::connect(pulseaudio::socket_path_from_env()?).ok()?;
        socket.set_read_timeout(Some(TIMEOUT)).ok()?;
        socket.set_write_timeout(Some(TIMEOUT)).ok()?;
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
        properties.set(Prop::ApplicationName, CString::new(program::heading()).ok()?);
        server.ask::<SetClientNameReply>(Command::SetClientName(properties))?;
        Some(server)
    }

    fn open_stream(&mut self) -> Option<CreatePlaybackStreamReply> {
        let sample_spec =
            SampleSpec { format: SampleFormat::S16Le, channels: 2, sample_rate: SAMPLE_RATE };
        self.ask(Command::CreatePlaybackStream(PlaybackStreamParams {
            sample_spec,
            channel_map: ChannelMap::stereo(),
            buffer_attr: BufferAttr { target_length: LATENCY_BYTES, ..BufferAttr::default() },
            flags: StreamFlags { adjust_latency: true, ..StreamFlags::default() },
            ..PlaybackStreamParams::default()
        }))
    }

    /// Sends a command, and waits for its reply.
    fn ask<T: CommandReply>(&mut self, command: Command) -> Option<T> {
        protocol::write_command_message(self.socket.get_mut(), 0, &command, self.version).ok()?;
        let (_, reply) = protocol::read_reply_message(&mut self.socket, self.version).ok()?;
        Some(reply)
    }

    /// Waits up to `wait` for the server's messages, and returns how many bytes of sound they ask
    /// for: 0 if none came, and `None` if the connection or the stream is lost.
    fn read_requests(&mut self, wait: Duration) -> Option<usize> {
        self.socket.get_ref().set_read_timeout(Some(wait)).ok()?;
        match self.socket.fill_buf().map_err(|error| error.kind()) {
            Err(ErrorKind::WouldBlock | ErrorKind::Interrupted) => return Some(0),
            Err(_) | Ok([]) => return None,
            Ok(_) => {}
        }
        self.socket.get_ref().set_read_timeout(Some(TIMEOUT)).ok()?;
        let mut requested_bytes = 0;
        while !self.socket.buffer().is_empty() {
            let length = protocol::read_descriptor(&mut self.socket).ok()?.length;
            let mut message = Vec::new();
            (&mut self.socket).take(length.into()).read_to_end(&mut message).ok()?;
            match Command::read_tag_prefixed(&mut &message[..], self.version) {
                Ok((_, Command::Request(request))) => requested_bytes += request.length as usize,
                Ok((_, Command::PlaybackStreamKilled(_))) => return None,
                _ => {}
            }
        }
        Some(requested_bytes)
    }
}
