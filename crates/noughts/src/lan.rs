//! `--lan`: finding the address that other devices can use, and showing it to them.

use std::net::{IpAddr, SocketAddr};

use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;

/// Where other devices can reach a server that listens on `listening`, if they can.
pub fn address(listening: SocketAddr) -> Option<SocketAddr> {
    if !listening.ip().is_unspecified() {
        return (!listening.ip().is_loopback()).then_some(listening);
    }
    let interfaces = if_addrs::get_if_addrs().ok()?;
    let usable = interfaces.iter().filter(|it| it.is_oper_up() && !it.is_loopback());
    let best = usable
        .filter(|it| it.ip().is_ipv4() && !it.is_link_local())
        .min_by_key(|it| (it.is_p2p() || is_virtual(&it.name), unlikeliness(it.ip())))?;
    Some(SocketAddr::new(best.ip(), listening.port()))
}

/// Networks of containers and virtual machines, which no phone is on.
fn is_virtual(interface: &str) -> bool {
    let on_unix = ["br-", "bridge", "docker", "vboxnet", "virbr", "vmnet"];
    let on_windows = ["vEthernet", "VirtualBox", "VMware"];
    on_unix.iter().chain(&on_windows).any(|prefix| interface.starts_with(prefix))
}

/// Homes mostly use 192.168, and schools 10.
fn unlikeliness(ip: IpAddr) -> u8 {
    match ip {
        // VirtualBox's and a Windows hotspot's, whose adapters have ordinary names.
        IpAddr::V4(ip) if matches!(ip.octets(), [192, 168, 56 | 137, 1]) => 3,
        IpAddr::V4(ip) if ip.is_private() && ip.octets()[0] == 192 => 0,
        IpAddr::V4(ip) if ip.is_private() && ip.octets()[0] == 10 => 1,
        IpAddr::V4(ip) if ip.is_private() => 2,
        _ => 3,
    }
}

pub fn directions(url: Option<&str>) -> String {
    let Some(url) = url else {
        return "No other device can reach this address. Check --host, and your network.".into();
    };
    // A terminal's ink is usually lighter than its paper.
    let code = QrCode::new(url)
        .map(|code| code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build());
    format!("On the same network, open {url} or scan this:\n{}", code.unwrap_or_default())
}
