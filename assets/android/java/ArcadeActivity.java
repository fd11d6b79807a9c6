package games.pocketarcade;

import android.app.Activity;
import android.content.Intent;
import android.graphics.Insets;
import android.media.AudioManager;
import android.os.Build;
import android.os.Bundle;
import android.view.KeyEvent;
import android.view.View;
import android.view.WindowInsets;
import android.view.WindowManager;

/** The app's one screen. When Android recreates it, the new one shows the same running game. */
public final class ArcadeActivity extends Activity implements View.OnApplyWindowInsetsListener {
    private static final Services SERVICES = new Services();

    private GameView game;

    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        SERVICES.attach(this);
        setVolumeControlStream(AudioManager.STREAM_MUSIC);
        game = new GameView(this, SERVICES);
        // Older versions keep the window clear of bars and cutouts themselves.
        if (Build.VERSION.SDK_INT >= 30) {
            getWindow().setDecorFitsSystemWindows(false);
            getWindow().getAttributes().layoutInDisplayCutoutMode =
                    WindowManager.LayoutParams.LAYOUT_IN_DISPLAY_CUTOUT_MODE_ALWAYS;
            game.setOnApplyWindowInsetsListener(this);
        }
        setContentView(game);
    }

    @Override
    public WindowInsets onApplyWindowInsets(View view, WindowInsets all) {
        Insets safe = all.getInsets(WindowInsets.Type.systemBars() | WindowInsets.Type.displayCutout());
        SERVICES.setInsets(safe.top + " " + safe.right + " " + safe.bottom + " " + safe.left);
        return all;
    }

    @Override
    protected void onResume() {
        super.onResume();
        game.setResumed(true);
    }

    @Override
    protected void onPause() {
        game.setResumed(false);
        super.onPause();
    }

    @Override
    protected void onStop() {
        game.stop();
        super.onStop();
    }

    @Override
    protected void onDestroy() {
        SERVICES.closeTextField();
        super.onDestroy();
    }

    @Override
    protected void onActivityResult(int request, int result, Intent answer) {
        super.onActivityResult(request, result, answer);
        if (result == RESULT_OK && answer != null && answer.getData() != null) {
            SERVICES.chooser.receive(this, answer.getData());
        }
    }

    @Override
    public boolean onKeyDown(int code, KeyEvent event) {
        return game.takeKey(event, true) || super.onKeyDown(code, event);
    }

    @Override
    public boolean onKeyUp(int code, KeyEvent event) {
        return game.takeKey(event, false) || super.onKeyUp(code, event);
    }
}
