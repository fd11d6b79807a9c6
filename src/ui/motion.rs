//! Easing curves. Each maps 0..1 onto 0..1 and holds its ends outside that.

pub fn lerp(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

/// Closes a fixed share of the gap each second, whatever the frame rate.
pub fn approach(value: f32, target: f32, rate: f32, dt: f32) -> f32 {
    lerp(value, target, 1.0 - (-rate * dt).exp())
}

pub fn ease_in_out(share: f32) -> f32 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

pub fn ease_out(share: f32) -> f32 {
    1.0 - (1.0 - share.clamp(0.0, 1.0)).powi(3)
}

/// Overshoots a little before it settles.
pub fn pop(share: f32) -> f32 {
    let left = share.clamp(0.0, 1.0) - 1.0;
    1.0 + left * left * (2.7 * left + 1.7)
}
