use std::net::TcpListener;

use tempfile::TempDir;
use tokio::net::TcpStream;
use tokio::process::{Child, Command};

use super::{Server, Visitor, eventually};

/// A real nginx that shares requests among nodes. It runs deploy/nginx.conf, without its TLS.
pub struct Nginx {
    url: String,
    _process: Child,
    _folder: TempDir,
}

impl Nginx {
    pub async fn before(nodes: &[&Server]) -> Nginx {
        let folder = TempDir::new().unwrap();
        let path = folder.path().display();
        let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
        let mut site = String::new();
        for line in std::fs::read_to_string("../../deploy/nginx.conf").unwrap().lines() {
            site += &match line.split_whitespace().collect::<Vec<_>>()[..] {
                ["server", "127.0.0.1:3333", ..] => {
                    let line = |node: &&Server| line.replace("127.0.0.1:3333", node.address());
                    nodes.iter().map(line).collect()
                }
                ["listen", "443", ..] => format!("listen {address};"),
                ["listen", "80;"] => format!("listen unix:{path}/http.sock;"),
                ["listen" | "ssl_certificate" | "ssl_certificate_key" | "error_log", ..] => {
                    continue;
                }
                _ => line.to_owned(),
            };
            site += "\n";
        }
        for kind in ["client_body", "proxy", "fastcgi", "scgi", "uwsgi"] {
            site += &format!("{kind}_temp_path {path}/{kind};\n");
        }
        let main = format!("daemon off; master_process off; pid {path}/pid; error_log {path}/log;");
        let file = folder.path().join("nginx.conf");
        std::fs::write(&file, format!("{main} events {{}} http {{ {site} }}")).unwrap();

        let mut nginx = Command::new("nginx");
        // Debian keeps nginx off an ordinary user's path.
        nginx.env("PATH", format!("{}:/usr/sbin", std::env::var("PATH").unwrap()));
        nginx.args(["-e", "stderr", "-c"]).arg(file).kill_on_drop(true);
        let process = nginx.spawn().expect("nginx is installed");
        eventually(async || TcpStream::connect(address).await.is_ok()).await;
        Nginx { url: format!("http://{address}"), _process: process, _folder: folder }
    }

    /// The same player, by way of nginx.
    pub fn admit(&self, player: &Visitor) -> Visitor {
        let mut visitor = Visitor::new(&self.url);
        visitor.headers = player.headers.clone();
        visitor
    }
}
