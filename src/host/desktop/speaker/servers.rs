//! Where a PulseAudio server may be, by the rules of its own clients.

use std::env;
use std::fs;
use std::path::PathBuf;
use std::sync::LazyLock;

use x11rb::connection::Connection;
use x11rb::protocol::xproto::{AtomEnum, ConnectionExt};

const PORT: u16 = 4713;

/// A place at which a server may listen.
#[derive(Debug, PartialEq)]
pub(super) enum Address {
    Socket(PathBuf),
    /// `HOST:PORT`.
    Network(String),
}

fn variable(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}

/// What the X server announces, as it does to programs that run on another machine.
static OF_DISPLAY: LazyLock<Option<String>> = LazyLock::new(|| {
    let (connection, _) = x11rb::connect(None).ok()?;
    let name = connection.intern_atom(true, b"PULSE_SERVER").ok()?.reply().ok()?.atom;
    let root = connection.setup().roots.first()?.root;
    let reply =
        connection.get_property(false, root, name, AtomEnum::STRING, 0, 1024).ok()?.reply().ok()?;
    String::from_utf8(reply.value).ok().filter(|list| !list.is_empty())
});

/// The places to try, in order.
pub(super) fn addresses() -> Vec<Address> {
    let read = |path| fs::read_to_string(path).unwrap_or_default().trim().to_string();
    let [machine, host] = ["/etc/machine-id", "/proc/sys/kernel/hostname"].map(read);
    let home = env::home_dir().unwrap_or_default();
    let config =
        variable("XDG_CONFIG_HOME").map_or(home.join(".config"), PathBuf::from).join("pulse");
    let files = (variable("PULSE_CLIENTCONFIG").map(PathBuf::from).into_iter()).chain(
        [home.join(".pulse"), config.clone(), "/etc/pulse".into()].map(|it| it.join("client.conf")),
    );
    let configured = || default_server(&files.filter_map(|it| fs::read_to_string(it).ok()).next()?);
    if let Some(list) = variable("PULSE_SERVER").or_else(|| OF_DISPLAY.clone()).or_else(configured)
    {
        return parse_list(&list, &[&machine, &host]);
    }
    let own = variable("PULSE_RUNTIME_PATH").map(PathBuf::from);
    let own = own.or(variable("XDG_RUNTIME_DIR").map(|folder| PathBuf::from(folder).join("pulse")));
    let id = if machine.is_empty() { host } else { machine };
    let folders = [own.unwrap_or(config.join(id + "-runtime")), "/var/run/pulse".into()];
    folders.map(|folder| Address::Socket(folder.join("native"))).into()
}

/// What a `client.conf` says.
fn default_server(text: &str) -> Option<String> {
    let mut settings =
        text.lines().filter_map(|line| line.split(['#', ';']).next()?.split_once('='));
    let (_, value) = settings.rfind(|(key, _)| key.trim() == "default-server")?;
    Some(value.trim().to_string()).filter(|value| !value.is_empty())
}

/// An entry may begin with `{NAME}`, and then holds only on the machine of that name.
fn parse_list(list: &str, own_names: &[&str]) -> Vec<Address> {
    let parse = |entry: &str| {
        let entry = match entry.strip_prefix('{').and_then(|rest| rest.split_once('}')) {
            Some((name, rest)) => own_names.contains(&name).then_some(rest)?,
            None => entry,
        };
        Some(match entry.split_once(':') {
            _ if entry.starts_with('/') => Address::Socket(entry.into()),
            Some(("unix", path)) => Address::Socket(path.into()),
            Some(("tcp" | "tcp4" | "tcp6", host)) => network(host),
            _ => network(entry),
        })
    };
    list.split_whitespace().filter_map(parse).collect()
}

fn network(host: &str) -> Address {
    let has_port = host.contains(':') && !host.ends_with(']');
    Address::Network(if has_port { host.into() } else { format!("{host}:{PORT}") })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_form_of_a_server_s_name_is_read() {
        let list = "/a:b {other}unix:/b {me}unix:/c tcp:box tcp6:[::1] box:99";
        let (socket, host) =
            (|it: &str| Address::Socket(it.into()), |it: &str| Address::Network(it.into()));
        assert_eq!(
            parse_list(list, &["me"]),
            [socket("/a:b"), socket("/c"), host("box:4713"), host("[::1]:4713"), host("box:99")]
        );
        assert_eq!(default_server("; default-server = a\n"), None);
        assert_eq!(default_server("default-server = /a # mine\n").as_deref(), Some("/a"));
    }
}
