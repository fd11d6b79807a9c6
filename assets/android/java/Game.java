package games.pocketarcade;

import android.view.Surface;
import quad_native.QuadNative;

/**
 * The game's thread, which outlives any activity: miniquad can start only once in a process.
 *
 * <p>That thread spins whenever it has no surface. So it is started only once there is one, and is
 * never told of its loss: the game draws nothing while it is paused, and miniquad lets the old
 * surface go when it gets the next. Only {@link #wake} may be called off the main thread.
 */
final class Game {
    static {
        System.loadLibrary("pocket_arcade");
    }

    private static boolean started, running;

    private Game() {}

    /** Has a frame drawn. The game hears nothing that miniquad is told until then. */
    static native void wake();

    /** Returns once the game has stopped drawing, or after four seconds. */
    private static native void awaitRest();

    static void useSurface(Surface surface, Services services) {
        if (!started) {
            QuadNative.activityOnCreate(services);
            started = running = true;
        }
        QuadNative.surfaceOnSurfaceCreated(surface);
    }

    static boolean isRunning() {
        return running;
    }

    static void setRunning(boolean wanted) {
        if (!started || wanted == running) {
            return;
        }
        running = wanted;
        if (wanted) {
            QuadNative.activityOnResume();
        } else {
            QuadNative.activityOnPause();
        }
        wake();
    }

    /** Pauses, and waits for the save: from now on Android may end the process without a word. */
    static void stop() {
        if (started) {
            setRunning(false);
            awaitRest();
        }
    }
}
