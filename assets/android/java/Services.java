package games.pocketarcade;

import android.app.Activity;
import android.content.ClipData;
import android.content.ClipboardManager;
import android.content.Context;
import android.content.Intent;
import android.net.Uri;
import java.util.Locale;
import java.util.Queue;
import java.util.TimeZone;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.json.JSONException;
import org.json.JSONObject;

/** What src/platform/android.rs asks of Android. The game's thread calls the public methods by name. */
public final class Services {
    final FileChooser chooser = new FileChooser();

    private final Queue<String> messages = new ConcurrentLinkedQueue<String>();
    private volatile Activity activity;
    private volatile ClipboardManager clipboard;
    private volatile String insets = "0 0 0 0";
    private TextDialog textDialog;

    void attach(Activity newest) {
        activity = newest;
        // Before Android 9, only a thread with a looper can make this service.
        clipboard = (ClipboardManager) newest.getSystemService(Context.CLIPBOARD_SERVICE);
    }

    void setInsets(String sides) {
        insets = sides;
        Game.wake();
    }

    void post(String message) {
        messages.add(message);
        Game.wake();
    }

    void closeTextField() {
        if (textDialog != null) {
            textDialog.close();
            textDialog = null;
        }
    }

    public String takeMessage() {
        return messages.poll();
    }

    public String takeChosenFile() {
        return chooser.take();
    }

    public String savesFolder() {
        return activity.getFilesDir().getPath();
    }

    public String sharedFolder() {
        return SharedFiles.folder(activity).getPath();
    }

    public String localeTag() {
        return Locale.getDefault().toLanguageTag();
    }

    public String utcOffset(String unixSeconds) {
        return Integer.toString(TimeZone.getDefault().getOffset(Long.parseLong(unixSeconds) * 1000) / 1000);
    }

    public String density() {
        return Float.toString(activity.getResources().getDisplayMetrics().density);
    }

    /** Top, right, bottom and left, in pixels. */
    public String safeInsets() {
        return insets;
    }

    public String clipboardText() {
        ClipData clip = clipboard.getPrimaryClip();
        return clip == null ? "" : clip.getItemAt(0).coerceToText(activity).toString();
    }

    public byte[] drawText(String request) throws JSONException {
        JSONObject line = new JSONObject(request);
        return Lettering.draw(line.optString("text"), (float) line.optDouble("size"), line.optBoolean("bold"));
    }

    public void openTextField(String request) throws JSONException {
        final JSONObject field = new JSONObject(request);
        activity.runOnUiThread(new Runnable() {
            @Override
            public void run() {
                textDialog = new TextDialog(activity, field, Services.this);
            }
        });
    }

    public void pickFile() {
        activity.runOnUiThread(new Runnable() {
            @Override
            public void run() {
                chooser.open(activity);
            }
        });
    }

    public void shareText(String text) {
        send(new Intent(Intent.ACTION_SEND).setType("text/plain").putExtra(Intent.EXTRA_TEXT, text));
    }

    public void shareFile(String name) {
        Uri file = SharedFiles.address(activity, name);
        Intent intent = new Intent(Intent.ACTION_SEND).setType(SharedFiles.typeOf(name));
        // The clip lets the share sheet itself read the file, for its preview.
        intent.setClipData(ClipData.newRawUri(name, file));
        send(intent.putExtra(Intent.EXTRA_STREAM, file).addFlags(Intent.FLAG_GRANT_READ_URI_PERMISSION));
    }

    public void leave() {
        activity.moveTaskToBack(true);
    }

    private void send(final Intent intent) {
        activity.runOnUiThread(new Runnable() {
            @Override
            public void run() {
                activity.startActivity(Intent.createChooser(intent, null));
            }
        });
    }
}
