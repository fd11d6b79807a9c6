package games.pocketarcade;

import android.app.Activity;
import android.content.ActivityNotFoundException;
import android.content.ContentResolver;
import android.content.Context;
import android.content.Intent;
import android.database.Cursor;
import android.net.Uri;
import android.provider.OpenableColumns;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.json.JSONObject;

/** Lets the player choose a document, and copies it to where the game can read it. */
final class FileChooser {
    /** One past the game's limit, which is enough for it to tell that a file is too large. */
    private static final int MAX_BYTES = (32 << 20) + 1;
    private static final int REQUEST = 1;

    private final Queue<String> chosen = new ConcurrentLinkedQueue<String>();

    void open(Activity activity) {
        // Providers disagree on the type of a save or a level.
        Intent intent = new Intent(Intent.ACTION_OPEN_DOCUMENT).addCategory(Intent.CATEGORY_OPENABLE).setType("*/*");
        try {
            activity.startActivityForResult(intent, REQUEST);
        } catch (ActivityNotFoundException noChooser) {
            answer("", "null");
        }
    }

    /** The next file's name and the path of its copy, as JSON, or null. */
    String take() {
        return chosen.poll();
    }

    /** A document in the cloud may take a while to come. */
    void receive(final Context context, final Uri document) {
        new Thread() {
            @Override
            public void run() {
                ContentResolver resolver = context.getContentResolver();
                File copy = new File(context.getCacheDir(), "chosen-" + System.nanoTime());
                String name = document.toString();
                try {
                    name = nameOf(resolver, document);
                    copy(resolver, document, copy);
                } catch (IOException | RuntimeException unreadable) {
                    // The game finds no copy, and says that the file could not be read.
                    copy.delete();
                }
                answer(name, JSONObject.quote(copy.getPath()));
            }
        }.start();
    }

    private void answer(String name, String pathJson) {
        chosen.add("{\"name\":" + JSONObject.quote(name) + ",\"path\":" + pathJson + "}");
        Game.wake();
    }

    private static String nameOf(ContentResolver resolver, Uri document) {
        String[] columns = {OpenableColumns.DISPLAY_NAME};
        try (Cursor row = resolver.query(document, columns, null, null, null)) {
            return row != null && row.moveToFirst() ? row.getString(0) : document.getPath();
        }
    }

    private static void copy(ContentResolver resolver, Uri document, File copy) throws IOException {
        try (InputStream from = resolver.openInputStream(document); OutputStream to = new FileOutputStream(copy)) {
            byte[] block = new byte[1 << 16];
            int room = MAX_BYTES;
            int length;
            while (room > 0 && (length = from.read(block, 0, Math.min(block.length, room))) >= 0) {
                to.write(block, 0, length);
                room -= length;
            }
        }
    }
}
