use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use qrcode::QrCode;
use qrcode::render::svg;

use crate::services::problem::{Problem, Result};

pub fn picture_of(link: &str) -> Result<Response> {
    let code =
        QrCode::new(link).map_err(|_| Problem::invalid("This link is too long for a QR code."))?;
    Ok(([(CONTENT_TYPE, "image/svg+xml")], code.render::<svg::Color>().build()).into_response())
}
