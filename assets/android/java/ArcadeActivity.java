package games.pocketarcade;

import android.app.Activity;
import android.content.ClipData;
import android.content.ClipboardManager;
import android.content.Intent;
import android.graphics.Insets;
import android.media.AudioManager;
import android.net.Uri;
import android.os.Build;
import android.os.Bundle;
import android.os.Process;
import android.view.KeyEvent;
import android.view.View;
import android.view.WindowInsets;
import android.view.WindowManager;
import java.util.Locale;

/** The app's one screen, and the services that src/platform/android.rs asks of it. */
public final class ArcadeActivity extends Activity implements View.OnApplyWindowInsetsListener {
    static {
        System.loadLibrary("pocket_arcade");
    }

    private GameView game;
    private ClipboardManager clipboard;
    private volatile String insets = "0 0 0 0";

    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        // Before Android 9, only a thread with a looper can make this service.
        clipboard = (ClipboardManager) getSystemService(CLIPBOARD_SERVICE);
        setVolumeControlStream(AudioManager.STREAM_MUSIC);
        game = new GameView(this);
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
        insets = safe.top + " " + safe.right + " " + safe.bottom + " " + safe.left;
        game.redraw();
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
    protected void onDestroy() {
        super.onDestroy();
        // miniquad would crash in a second activity of this process.
        Process.killProcess(Process.myPid());
    }

    @Override
    public boolean onKeyDown(int code, KeyEvent event) {
        return game.takeKey(event, true) || super.onKeyDown(code, event);
    }

    @Override
    public boolean onKeyUp(int code, KeyEvent event) {
        return game.takeKey(event, false) || super.onKeyUp(code, event);
    }

    // The game's thread calls the rest by name.

    public String savesFolder() {
        return getFilesDir().getPath();
    }

    public String sharedFolder() {
        return SharedFiles.folder(this).getPath();
    }

    public String localeTag() {
        return Locale.getDefault().toLanguageTag();
    }

    public String density() {
        return Float.toString(getResources().getDisplayMetrics().density);
    }

    /** Top, right, bottom and left, in pixels. */
    public String safeInsets() {
        return insets;
    }

    public String clipboardText() {
        ClipData clip = clipboard.getPrimaryClip();
        return clip == null ? "" : clip.getItemAt(0).coerceToText(this).toString();
    }

    public void shareText(String text) {
        send(new Intent(Intent.ACTION_SEND).setType("text/plain").putExtra(Intent.EXTRA_TEXT, text));
    }

    public void shareFile(String name) {
        Uri file = SharedFiles.address(name);
        Intent intent = new Intent(Intent.ACTION_SEND).setType(SharedFiles.typeOf(name));
        // The clip lets the share sheet itself read the file, for its preview.
        intent.setClipData(ClipData.newRawUri(name, file));
        send(intent.putExtra(Intent.EXTRA_STREAM, file).addFlags(Intent.FLAG_GRANT_READ_URI_PERMISSION));
    }

    public void leave() {
        moveTaskToBack(true);
    }

    private void send(final Intent intent) {
        runOnUiThread(new Runnable() {
            @Override
            public void run() {
                startActivity(Intent.createChooser(intent, null));
            }
        });
    }
}
