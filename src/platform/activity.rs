//! Calls to the Android activity's methods over JNI, from the game's thread.

use std::ffi::CStr;
use std::ptr::null_mut;

use miniquad::native::android::ndk_sys::{JNIEnv, jmethodID};
use miniquad::native::android::{ACTIVITY, attach_jni_env};

macro_rules! jni {
    ($env:ident.$function:ident($($argument:expr),*)) => {
        (**$env).$function.expect("JNI's table is full")($env $(, $argument)*)
    };
}

/// Calls `String name()`. A null answer, or an exception, gives an empty text.
pub fn ask(name: &CStr) -> String {
    // SAFETY: the method has this signature, and the buffer has the string's length.
    with_method(name, c"()Ljava/lang/String;", |env, method| unsafe {
        let answer = jni!(env.CallObjectMethod(ACTIVITY, method));
        if jni!(env.ExceptionCheck()) != 0 || answer.is_null() {
            return String::new();
        }
        let length = jni!(env.GetStringLength(answer));
        let mut units = vec![0; length as usize];
        jni!(env.GetStringRegion(answer, 0, length, units.as_mut_ptr()));
        String::from_utf16_lossy(&units)
    })
}

/// Calls `void name(String)`.
pub fn tell(name: &CStr, text: &str) {
    let units: Vec<u16> = text.encode_utf16().collect();
    // SAFETY: the method has this signature, and Java copies the text.
    with_method(name, c"(Ljava/lang/String;)V", |env, method| unsafe {
        let text = jni!(env.NewString(units.as_ptr(), units.len() as i32));
        jni!(env.CallVoidMethod(ACTIVITY, method, text));
    });
}

/// Calls `void name()`.
pub fn run(name: &CStr) {
    // SAFETY: the method has this signature.
    with_method(name, c"()V", |env, method| unsafe { jni!(env.CallVoidMethod(ACTIVITY, method)) });
}

/// This thread never returns to Java, so only a frame of its own frees its references.
fn with_method<T>(
    name: &CStr,
    signature: &CStr,
    call: impl FnOnce(*mut JNIEnv, jmethodID) -> T,
) -> T {
    // SAFETY: miniquad sets the activity, a global reference, before it starts the game.
    unsafe {
        let env = attach_jni_env();
        jni!(env.PushLocalFrame(4));
        let class = jni!(env.GetObjectClass(ACTIVITY));
        let method = jni!(env.GetMethodID(class, name.as_ptr(), signature.as_ptr()));
        assert!(!method.is_null(), "the activity has no method {name:?}");
        let result = call(env, method);
        jni!(env.ExceptionClear());
        jni!(env.PopLocalFrame(null_mut()));
        result
    }
}
