//! The coarse copy of each fine mesh, made when it is first needed and kept while its original lives.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use super::gpu::{Batch, Material, Shows};
use super::mesh::{Mesh, coarse};

/// A mesh of fewer triangles has none to spare.
const FINE_TRIANGLES: usize = 300;

thread_local! {
    static COPIES: RefCell<Vec<(Weak<Mesh>, Rc<Mesh>)>> = RefCell::default();
}

pub fn swap_into(batches: &mut [Batch]) {
    let is_fine = |batch: &&mut Batch| {
        matches!(batch.material, Material::Plain | Material::Weathered | Material::Shrub)
            && batch.shows != Shows::OnlyPainted
            && batch.triangles() > 0
            && batch.mesh.triangles() > FINE_TRIANGLES
            // A texture may have holes, and is seen from both sides.
            && batch.picture.is_none()
    };
    COPIES.with_borrow_mut(|copies| {
        copies.retain(|(original, _)| original.strong_count() > 0);
        for batch in batches.iter_mut().filter(is_fine) {
            let original = Rc::downgrade(&batch.mesh);
            let known = copies.iter().position(|(known, _)| known.ptr_eq(&original));
            let index = known.unwrap_or_else(|| {
                // What moves may tilt, and so show its lower parts.
                let lowest = if batch.material == Material::Plain { 0.45 } else { 0.95 };
                copies.push((original, Rc::new(coarse(&batch.mesh, lowest))));
                copies.len() - 1
            });
            batch.mesh = copies[index].1.clone();
        }
    });
}
