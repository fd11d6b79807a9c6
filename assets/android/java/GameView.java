package games.pocketarcade;

import android.app.Activity;
import android.view.KeyEvent;
import android.view.MotionEvent;
import android.view.SurfaceHolder;
import android.view.SurfaceView;
import quad_native.QuadNative;

/**
 * Passes the surface, input and pauses to miniquad.
 *
 * <p>miniquad's thread spins whenever it wants a frame and has no surface. So it is started only
 * once there is one, and is never told of its loss: the game asks for no frames while it is paused,
 * and miniquad lets the old surface go when it gets the next.
 */
final class GameView extends SurfaceView implements SurfaceHolder.Callback {
    // miniquad's numbers for the phases of a touch.
    private static final int MOVED = 0, ENDED = 1, STARTED = 2, CANCELLED = 3;

    private final Activity activity;
    private boolean started, hasSurface, resumed;
    /** What the game was last told. It starts out running. */
    private boolean running;
    private int width, height;

    GameView(Activity activity) {
        super(activity);
        this.activity = activity;
        setKeepScreenOn(true);
        getHolder().addCallback(this);
    }

    /** Waits for surfaceChanged, which always follows with the size. */
    @Override
    public void surfaceCreated(SurfaceHolder holder) {}

    @Override
    public void surfaceChanged(SurfaceHolder holder, int format, int width, int height) {
        if (!started) {
            QuadNative.activityOnCreate(activity);
            started = running = true;
        }
        if (!hasSurface) {
            QuadNative.surfaceOnSurfaceCreated(holder.getSurface());
            hasSurface = true;
        }
        this.width = width;
        this.height = height;
        redraw();
        setRunning(resumed);
    }

    @Override
    public void surfaceDestroyed(SurfaceHolder holder) {
        setRunning(false);
        hasSurface = false;
    }

    void setResumed(boolean resumed) {
        this.resumed = resumed;
        setRunning(resumed && hasSurface);
    }

    private void setRunning(boolean running) {
        if (running == this.running) {
            return;
        }
        this.running = running;
        if (running) {
            QuadNative.activityOnResume();
        } else {
            QuadNative.activityOnPause();
            // A pause alone draws no frame, and the game needs one to save and fall silent.
            redraw();
        }
    }

    void redraw() {
        if (hasSurface) {
            QuadNative.surfaceOnSurfaceChanged(getHolder().getSurface(), width, height);
        }
    }

    /** Pulling the notifications down brings up the game's pause menu. */
    @Override
    public void onWindowFocusChanged(boolean focused) {
        super.onWindowFocusChanged(focused);
        if (running && !focused) {
            setRunning(false);
            setRunning(true);
        }
    }

    @Override
    public boolean onTouchEvent(MotionEvent event) {
        switch (event.getActionMasked()) {
            case MotionEvent.ACTION_DOWN:
            case MotionEvent.ACTION_POINTER_DOWN:
                touch(event, event.getActionIndex(), STARTED);
                break;
            case MotionEvent.ACTION_UP:
            case MotionEvent.ACTION_POINTER_UP:
                touch(event, event.getActionIndex(), ENDED);
                break;
            case MotionEvent.ACTION_MOVE:
                touchAll(event, MOVED);
                break;
            case MotionEvent.ACTION_CANCEL:
                touchAll(event, CANCELLED);
                break;
        }
        return true;
    }

    private void touchAll(MotionEvent event, int phase) {
        for (int index = 0; index < event.getPointerCount(); index++) {
            touch(event, index, phase);
        }
    }

    private void touch(MotionEvent event, int index, int phase) {
        if (running) {
            QuadNative.surfaceOnTouch(event.getPointerId(index), phase, event.getX(index), event.getY(index));
        }
    }

    /**
     * Leaves the volume and media keys to Android. So too a gamepad's buttons, which it then sends
     * again as Enter and Back.
     */
    boolean takeKey(KeyEvent event, boolean down) {
        int code = event.getKeyCode();
        if (!running || KeyEvent.isGamepadButton(code) || event.isSystem() && code != KeyEvent.KEYCODE_BACK) {
            return false;
        }
        if (!down) {
            QuadNative.surfaceOnKeyUp(code);
            return true;
        }
        if (event.getUnicodeChar() > 0) {
            QuadNative.surfaceOnCharacter(event.getUnicodeChar());
        }
        QuadNative.surfaceOnKeyDown(code);
        return true;
    }
}
