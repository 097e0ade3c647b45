use std::net::IpAddr;

use tokio::net::TcpListener;

#[derive(clap::Args)]
pub struct Options {
    /// The port to listen on; 0 picks a free one
    #[arg(long, env = "NOUGHTS_PORT", default_value_t = 3333)]
    port: u16,
    /// The address to listen on
    #[arg(long, env = "NOUGHTS_HOST", default_value = "127.0.0.1")]
    host: IpAddr,
}

#[tokio::main]
pub async fn run(options: Options) -> anyhow::Result<()> {
    let listener = TcpListener::bind((options.host, options.port)).await?;
    println!("Listening on http://{}", listener.local_addr()?);
    Ok(axum::serve(listener, crate::site::router()).await?)
}
