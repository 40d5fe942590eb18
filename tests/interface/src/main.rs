//! Prints every public item in the rustdoc JSON file that its argument names.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let file = std::env::args().nth(1).ok_or("name a JSON file")?;
    let items = public_api::Builder::from_rustdoc_json(file);
    print!("{}", items.omit_blanket_impls(true).omit_auto_trait_impls(true).build()?);
    Ok(())
}
