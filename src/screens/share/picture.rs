//! A drawn board as a PNG, with a caption under it.

use gloo::utils::document;
use js_sys::Promise;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, CanvasRenderingContext2d, Element, HtmlCanvasElement, HtmlImageElement, XmlSerializer,
};

use game::drawing::ART;

const BOARD: u32 = 1140;
const MARGIN: u32 = 30;
const WIDTH: u32 = BOARD + 2 * MARGIN;
const LINE_HEIGHT: u32 = 56;
const TABLE: &str = "#efe3cf";
const INK: &str = "#33241a";

pub async fn png(board: &Element, caption: &[String]) -> Result<Blob, JsValue> {
    let image = standalone_image(board).await?;
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    canvas.set_width(WIDTH);
    canvas.set_height(WIDTH + LINE_HEIGHT * caption.len() as u32 + MARGIN);
    let pen: CanvasRenderingContext2d =
        canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();

    pen.set_fill_style_str(TABLE);
    pen.fill_rect(0.0, 0.0, WIDTH.into(), canvas.height().into());
    pen.draw_image_with_html_image_element(&image, MARGIN.into(), MARGIN.into())?;
    pen.set_fill_style_str(INK);
    pen.set_font("40px Palatino, Georgia, serif");
    pen.set_text_align("center");
    pen.set_text_baseline("top");
    for (row, line) in (0..).zip(caption) {
        let (x, y) = (WIDTH / 2, WIDTH + row * LINE_HEIGHT);
        pen.fill_text_with_max_width(line, x.into(), y.into(), BOARD.into())?;
    }

    let encoded = Promise::new(&mut |resolve, reject| {
        if let Err(error) = canvas.to_blob(&resolve) {
            let _ = reject.call1(&JsValue::NULL, &error);
        }
    });
    JsFuture::from(encoded).await?.dyn_into()
}

/// On the page, a board borrows its drawings from the document. An image must hold its own.
async fn standalone_image(board: &Element) -> Result<HtmlImageElement, JsValue> {
    let markup = XmlSerializer::new()?.serialize_to_string(board)?;
    let svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{BOARD}" height="{BOARD}">{ART}{markup}</svg>"#
    );
    let image = HtmlImageElement::new()?;
    image.set_src(&format!("data:image/svg+xml,{}", js_sys::encode_uri_component(&svg)));
    JsFuture::from(image.decode()).await?;
    Ok(image)
}
