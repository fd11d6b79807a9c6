package games.pocketarcade;

import android.content.ContentProvider;
import android.content.ContentValues;
import android.content.Context;
import android.database.Cursor;
import android.database.MatrixCursor;
import android.net.Uri;
import android.os.ParcelFileDescriptor;
import android.provider.OpenableColumns;
import java.io.File;
import java.io.FileNotFoundException;

/** Lets the app that the player picks in the share sheet read the shared file, and nothing else. */
public final class SharedFiles extends ContentProvider {
    private static final String[] COLUMNS = {OpenableColumns.DISPLAY_NAME, OpenableColumns.SIZE};

    static File folder(Context context) {
        return new File(context.getCacheDir(), "shared");
    }

    static Uri address(Context context, String name) {
        return Uri.parse("content://" + context.getPackageName() + ".shared/" + Uri.encode(name));
    }

    static String typeOf(String name) {
        if (name.endsWith(".png")) {
            return "image/png";
        }
        // Some apps add ".txt" to the name of any plain text.
        return name.endsWith(".txt") ? "text/plain" : "application/octet-stream";
    }

    /** Only the last name in the path counts, so no address leads out of the folder. */
    private File fileAt(Uri address) {
        return new File(folder(getContext()), new File(address.getPath()).getName());
    }

    @Override
    public boolean onCreate() {
        return true;
    }

    @Override
    public String getType(Uri address) {
        return typeOf(fileAt(address).getName());
    }

    @Override
    public ParcelFileDescriptor openFile(Uri address, String mode) throws FileNotFoundException {
        return ParcelFileDescriptor.open(fileAt(address), ParcelFileDescriptor.MODE_READ_ONLY);
    }

    @Override
    public Cursor query(Uri address, String[] columns, String selection, String[] arguments, String order) {
        File file = fileAt(address);
        MatrixCursor cursor = new MatrixCursor(columns == null ? COLUMNS : columns);
        cursor.newRow().add(OpenableColumns.DISPLAY_NAME, file.getName()).add(OpenableColumns.SIZE, file.length());
        return cursor;
    }

    @Override
    public Uri insert(Uri address, ContentValues values) {
        return null;
    }

    @Override
    public int update(Uri address, ContentValues values, String selection, String[] arguments) {
        return 0;
    }

    @Override
    public int delete(Uri address, String selection, String[] arguments) {
        return 0;
    }
}
