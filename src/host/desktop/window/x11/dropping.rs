//! Takes files that are dragged onto the window, by the XDND protocol.
//!
//! A drag's messages go to the connection that made the window, and minifb discards them. So the
//! window names a hidden one of ours as its proxy, and the messages come to our connection.

use anyhow::Result;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{
    AtomEnum, ClientMessageEvent, ConnectionExt as _, CreateWindowAux, EventMask, PropMode,
    SelectionNotifyEvent, WindowClass,
};
use x11rb::wrapper::ConnectionExt as _;
use x11rb::{COPY_DEPTH_FROM_PARENT, COPY_FROM_PARENT, NONE};

use super::{Inbox, System};
use crate::app::Event;
use crate::host::desktop::exchange::arrival_of_text;
use crate::raster::Point;

const XDND_VERSION: u32 = 5;
/// The most that is read of what is dropped, in units of four bytes.
const MAX_DROP_LENGTH: u32 = 4 << 20;

impl System {
    /// Makes the proxy, and tells other programs that the window takes drops.
    pub(super) fn accept_drops(&mut self) -> Result<()> {
        self.proxy = self.connection.generate_id()?;
        let Self { connection, atoms, proxy, root, .. } = &*self;
        let no_attributes = CreateWindowAux::new();
        connection.create_window(
            COPY_DEPTH_FROM_PARENT,
            *proxy,
            *root,
            0,
            0,
            1,
            1,
            0,
            WindowClass::INPUT_ONLY,
            COPY_FROM_PARENT,
            &no_attributes,
        )?;
        for window in [self.window, *proxy] {
            let replace = PropMode::REPLACE;
            connection.change_property32(
                replace,
                window,
                atoms.XdndProxy,
                AtomEnum::WINDOW,
                &[*proxy],
            )?;
            connection.change_property32(
                replace,
                window,
                atoms.XdndAware,
                AtomEnum::ATOM,
                &[XDND_VERSION],
            )?;
        }
        Ok(())
    }

    /// Handles a message from the program that a drag comes from. Any other message is ignored.
    pub(super) fn handle_drag(
        &mut self,
        message: ClientMessageEvent,
        inbox: &mut Inbox,
    ) -> Result<()> {
        let atoms = self.atoms;
        let [source, _, place_or_time, ..] = message.data.as_data32();
        if message.type_ == atoms.XdndPosition {
            let (x, y) = ((place_or_time >> 16) as i16, place_or_time as i16);
            let at =
                self.connection.translate_coordinates(self.root, self.window, x, y)?.reply()?;
            inbox.events.push(Event::Drag(Some(Point::new(at.dst_x.into(), at.dst_y.into()))));
            // The two flags accept the drop, and ask for every move. Only a copy is ever asked for,
            // so that a file manager leaves the file where it is.
            self.answer_drag(source, atoms.XdndStatus, [0b11, 0, 0, atoms.XdndActionCopy])?;
        } else if message.type_ == atoms.XdndLeave {
            inbox.events.push(Event::Drag(None));
        } else if message.type_ == atoms.XdndDrop {
            self.drag_source = source;
            self.ask_for_drop(atoms.URI_LIST, place_or_time)?;
        }
        Ok(())
    }

    /// Reads what was dropped, once its program has handed it over. A drop that is no list of files
    /// is asked for again as a text, which may be a code.
    pub(super) fn receive_drop(
        &mut self,
        notice: SelectionNotifyEvent,
        inbox: &mut Inbox,
    ) -> Result<()> {
        let atoms = self.atoms;
        if notice.property == NONE && notice.target == atoms.URI_LIST {
            return self.ask_for_drop(atoms.UTF8_STRING, notice.time);
        }
        let name = atoms.XdndSelection;
        let request = self.connection.get_property(
            true,
            self.proxy,
            name,
            AtomEnum::ANY,
            0,
            MAX_DROP_LENGTH,
        )?;
        let text = String::from_utf8_lossy(&request.reply()?.value).into();
        inbox.dropped.push(arrival_of_text(text));
        self.answer_drag(self.drag_source, atoms.XdndFinished, [1, atoms.XdndActionCopy, 0, 0])
    }

    fn ask_for_drop(&self, format: u32, time: u32) -> Result<()> {
        let selection = self.atoms.XdndSelection;
        self.connection.convert_selection(self.proxy, selection, format, selection, time)?;
        Ok(self.connection.flush()?)
    }

    /// Sends the window `source` a message of this kind, whose first number is our window.
    fn answer_drag(&self, source: u32, kind: u32, [a, b, c, d]: [u32; 4]) -> Result<()> {
        let message = ClientMessageEvent::new(32, source, kind, [self.window, a, b, c, d]);
        self.connection.send_event(false, source, EventMask::NO_EVENT, message)?;
        Ok(self.connection.flush()?)
    }
}
