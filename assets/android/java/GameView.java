package games.pocketarcade;

import android.view.KeyEvent;
import android.view.MotionEvent;
import android.view.SurfaceHolder;
import android.view.SurfaceView;
import quad_native.QuadNative;

/** Passes one activity's surface, input and pauses to the game. */
final class GameView extends SurfaceView implements SurfaceHolder.Callback {
    // miniquad's numbers for the phases of a touch.
    private static final int MOVED = 0, ENDED = 1, STARTED = 2, CANCELLED = 3;

    /** An old activity may lose its surface after a new one has taken over. */
    private static GameView newest;

    private final Services services;
    private boolean hasSurface, resumed;

    GameView(ArcadeActivity activity, Services services) {
        super(activity);
        this.services = services;
        newest = this;
        setKeepScreenOn(true);
        getHolder().addCallback(this);
    }

    /** Waits for surfaceChanged, which always follows with the size. */
    @Override
    public void surfaceCreated(SurfaceHolder holder) {}

    @Override
    public void surfaceChanged(SurfaceHolder holder, int format, int width, int height) {
        if (this != newest) {
            return;
        }
        if (!hasSurface) {
            Game.useSurface(holder.getSurface(), services);
            hasSurface = true;
        }
        QuadNative.surfaceOnSurfaceChanged(holder.getSurface(), width, height);
        Game.setRunning(resumed);
        Game.wake();
    }

    @Override
    public void surfaceDestroyed(SurfaceHolder holder) {
        hasSurface = false;
        stop();
    }

    void setResumed(boolean resumed) {
        this.resumed = resumed;
        if (this == newest) {
            Game.setRunning(resumed && hasSurface);
        }
    }

    void stop() {
        if (this == newest) {
            Game.stop();
        }
    }

    /** Pulling the notifications down brings up the game's pause menu. */
    @Override
    public void onWindowFocusChanged(boolean focused) {
        super.onWindowFocusChanged(focused);
        if (this == newest && Game.isRunning() && !focused) {
            Game.setRunning(false);
            Game.setRunning(true);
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
        Game.wake();
        return true;
    }

    private void touchAll(MotionEvent event, int phase) {
        for (int index = 0; index < event.getPointerCount(); index++) {
            touch(event, index, phase);
        }
    }

    private void touch(MotionEvent event, int index, int phase) {
        if (Game.isRunning()) {
            QuadNative.surfaceOnTouch(event.getPointerId(index), phase, event.getX(index), event.getY(index));
        }
    }

    /**
     * Leaves the volume and media keys to Android. So too a gamepad's buttons, which it then sends
     * again as Enter and Back.
     */
    boolean takeKey(KeyEvent event, boolean down) {
        int code = event.getKeyCode();
        if (!Game.isRunning() || KeyEvent.isGamepadButton(code) || event.isSystem() && code != KeyEvent.KEYCODE_BACK) {
            return false;
        }
        if (down) {
            if (event.getUnicodeChar() > 0) {
                QuadNative.surfaceOnCharacter(event.getUnicodeChar());
            }
            QuadNative.surfaceOnKeyDown(code);
        } else {
            QuadNative.surfaceOnKeyUp(code);
        }
        Game.wake();
        return true;
    }
}
