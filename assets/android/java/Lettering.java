package games.pocketarcade;

import android.graphics.Bitmap;
import android.graphics.Canvas;
import android.graphics.Paint;
import android.graphics.Typeface;
import java.nio.ByteBuffer;

/** Draws a line in the phone's fonts, for the letters that the game's lack. */
final class Lettering {
    private static final int MAX_SIDE_PIXELS = 4096;

    private Lettering() {}

    /** Gives the width, height and baseline as 16-bit numbers, and then a byte of coverage a pixel. */
    static byte[] draw(String text, float sizePixels, boolean bold) {
        Paint paint = new Paint(Paint.ANTI_ALIAS_FLAG);
        paint.setColor(0xffffffff);
        paint.setTextSize(sizePixels);
        paint.setTypeface(bold ? Typeface.DEFAULT_BOLD : Typeface.DEFAULT);
        // Some scripts stack marks far above and below a letter.
        int baseline = (int) Math.ceil(sizePixels * 1.2);
        int height = (int) Math.ceil(sizePixels * 1.6);
        int width = Math.min((int) Math.ceil(paint.measureText(text)), MAX_SIDE_PIXELS);
        if (width <= 0 || height <= 0 || height > MAX_SIDE_PIXELS) {
            return null;
        }
        Bitmap bitmap = Bitmap.createBitmap(width, height, Bitmap.Config.ARGB_8888);
        new Canvas(bitmap).drawText(text, 0, baseline, paint);
        int[] pixels = new int[width * height];
        bitmap.getPixels(pixels, 0, width, 0, 0, width, height);
        bitmap.recycle();

        ByteBuffer answer = ByteBuffer.allocate(6 + pixels.length);
        answer.putShort((short) width).putShort((short) height).putShort((short) baseline);
        for (int pixel : pixels) {
            // An emoji's dark parts are left open, or a face would be a plain disc.
            int brightness = Math.max(pixel >> 16 & 0xff, Math.max(pixel >> 8 & 0xff, pixel & 0xff));
            answer.put((byte) ((pixel >>> 24) * brightness / 0xff));
        }
        return answer.array();
    }
}
