//! Calls to `Services.java` over JNI, from the game's thread. miniquad keeps that object as its activity.

use std::ffi::CStr;
use std::ptr::null_mut;

use miniquad::native::android::ndk_sys::{JNIEnv, jmethodID, jobject};
use miniquad::native::android::{ACTIVITY, attach_jni_env};

macro_rules! jni {
    ($env:ident.$function:ident($($argument:expr),*)) => {
        (**$env).$function.expect("JNI's table is full")($env $(, $argument)*)
    };
}

/// Calls `String name()`. A null answer, or an exception, gives an empty text.
pub fn ask(name: &CStr) -> String {
    // SAFETY: the method has this signature.
    with_method(name, c"()Ljava/lang/String;", |env, method| unsafe {
        from_java(env, jni!(env.CallObjectMethod(ACTIVITY, method)))
    })
}

/// Calls `String name(String)`.
pub fn ask_with(name: &CStr, text: &str) -> String {
    // SAFETY: the method has this signature.
    with_method(name, c"(Ljava/lang/String;)Ljava/lang/String;", |env, method| unsafe {
        from_java(env, jni!(env.CallObjectMethod(ACTIVITY, method, to_java(env, text))))
    })
}

/// Calls `byte[] name(String)`. A null answer, or an exception, gives no bytes.
pub fn ask_bytes(name: &CStr, text: &str) -> Vec<u8> {
    // SAFETY: the method has this signature, and the buffer has the array's length.
    with_method(name, c"(Ljava/lang/String;)[B", |env, method| unsafe {
        let answer = jni!(env.CallObjectMethod(ACTIVITY, method, to_java(env, text)));
        if jni!(env.ExceptionCheck()) != 0 || answer.is_null() {
            return Vec::new();
        }
        let length = jni!(env.GetArrayLength(answer));
        let mut bytes = vec![0u8; length as usize];
        jni!(env.GetByteArrayRegion(answer, 0, length, bytes.as_mut_ptr().cast()));
        bytes
    })
}

/// Calls `void name(String)`.
pub fn tell(name: &CStr, text: &str) {
    // SAFETY: the method has this signature.
    with_method(name, c"(Ljava/lang/String;)V", |env, method| unsafe {
        jni!(env.CallVoidMethod(ACTIVITY, method, to_java(env, text)));
    });
}

/// Calls `void name()`.
pub fn run(name: &CStr) {
    // SAFETY: the method has this signature.
    with_method(name, c"()V", |env, method| unsafe { jni!(env.CallVoidMethod(ACTIVITY, method)) });
}

/// # Safety
/// `env` is this thread's.
unsafe fn to_java(env: *mut JNIEnv, text: &str) -> jobject {
    let units: Vec<u16> = text.encode_utf16().collect();
    // SAFETY: Java copies the text.
    unsafe { jni!(env.NewString(units.as_ptr(), units.len() as i32)) }
}

/// # Safety
/// `env` is this thread's, and `answer` is what a method that gives a string has just given.
unsafe fn from_java(env: *mut JNIEnv, answer: jobject) -> String {
    // SAFETY: the buffer has the string's length.
    unsafe {
        if jni!(env.ExceptionCheck()) != 0 || answer.is_null() {
            return String::new();
        }
        let length = jni!(env.GetStringLength(answer));
        let mut units = vec![0; length as usize];
        jni!(env.GetStringRegion(answer, 0, length, units.as_mut_ptr()));
        String::from_utf16_lossy(&units)
    }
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
        assert!(!method.is_null(), "Services.java has no method {name:?}");
        let result = call(env, method);
        jni!(env.ExceptionClear());
        jni!(env.PopLocalFrame(null_mut()));
        result
    }
}
