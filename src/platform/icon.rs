//! The desktop window's icon.

use miniquad::conf::Icon;

pub fn for_window() -> Icon {
    Icon {
        small: pixels(include_bytes!("../../assets/icon/window-16.png")),
        medium: pixels(include_bytes!("../../assets/icon/window-32.png")),
        big: pixels(include_bytes!("../../assets/icon/window-64.png")),
    }
}

fn pixels<const BYTES: usize>(file: &[u8]) -> [u8; BYTES] {
    let mut rgba = [0; BYTES];
    let read = png::Decoder::new(file).read_info().and_then(|mut png| png.next_frame(&mut rgba));
    read.expect("the icon is a PNG of this size");
    rgba
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_size_is_solid_in_the_middle_and_clear_in_the_last_corner() {
        let icon = super::for_window();
        for (side, rgba) in [(16, &icon.small[..]), (32, &icon.medium), (64, &icon.big)] {
            let alpha = |x: usize, y: usize| rgba[(y * side + x) * 4 + 3];
            assert_eq!([alpha(side / 2, side / 2), alpha(side / 2, side - 1)], [255, 255]);
            assert!(alpha(side - 1, side - 1) < 32);
        }
    }
}
