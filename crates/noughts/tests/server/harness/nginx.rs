use std::net::TcpListener;

use tempfile::TempDir;
use tokio::net::TcpStream;
use tokio::process::{Child, Command};

use super::{Server, Visitor, eventually};

/// A real nginx that shares requests among nodes. It runs deploy/nginx.conf.
pub struct Nginx {
    pub url: String,
    _process: Child,
    folder: TempDir,
}

impl Nginx {
    /// Without TLS.
    pub async fn before(nodes: &[&Server]) -> Nginx {
        Nginx::start(nodes, TempDir::new().unwrap(), "http", "").await
    }

    /// With a certificate that it has signed itself.
    pub async fn with_tls_before(node: &Server) -> Nginx {
        let folder = TempDir::new().unwrap();
        let request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes
            -subj /CN=test -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE
            -keyout key -out certificate";
        let mut openssl = Command::new("openssl");
        let run = openssl.args(request.split_whitespace()).current_dir(&folder).output().await;
        assert!(run.as_ref().unwrap().status.success(), "{run:?}");
        let tls = " ssl http2; ssl_certificate certificate; ssl_certificate_key key";
        Nginx::start(&[node], folder, "https", tls).await
    }

    pub fn certificate(&self) -> std::path::PathBuf {
        self.folder.path().join("certificate")
    }

    async fn start(nodes: &[&Server], folder: TempDir, scheme: &str, tls: &str) -> Nginx {
        let path = folder.path().display();
        let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
        let mut site = String::new();
        for line in std::fs::read_to_string("../../deploy/nginx.conf").unwrap().lines() {
            site += &match line.split_whitespace().collect::<Vec<_>>()[..] {
                ["server", "127.0.0.1:3333", ..] => {
                    let line = |node: &&Server| line.replace("127.0.0.1:3333", node.address());
                    nodes.iter().map(line).collect()
                }
                ["listen", "443", ..] => format!("listen {address}{tls};"),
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
        Nginx { url: format!("{scheme}://{address}"), _process: process, folder }
    }

    /// The same player, by way of nginx.
    pub fn admit(&self, player: &Visitor) -> Visitor {
        let mut visitor = Visitor::new(&self.url);
        visitor.headers = player.headers.clone();
        visitor
    }
}
