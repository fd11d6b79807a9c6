package games.pocketarcade;

import android.app.Activity;
import android.app.AlertDialog;
import android.content.DialogInterface;
import android.text.InputFilter;
import android.text.InputType;
import android.view.KeyEvent;
import android.view.WindowManager;
import android.view.inputmethod.EditorInfo;
import android.widget.EditText;
import android.widget.FrameLayout;
import android.widget.TextView;
import org.json.JSONObject;

/** Asks for a name or a number on the player's own keyboard, and answers the game exactly once. */
final class TextDialog
        implements DialogInterface.OnClickListener, DialogInterface.OnDismissListener, TextView.OnEditorActionListener {
    private static final int MARGIN_DP = 20;

    private final Services services;
    private final EditText input;
    private final AlertDialog dialog;
    /** As JSON. */
    private String answer = "null";

    TextDialog(Activity activity, JSONObject field, Services services) {
        this.services = services;
        input = new EditText(activity);
        int name = InputType.TYPE_CLASS_TEXT | InputType.TYPE_TEXT_FLAG_CAP_WORDS;
        input.setInputType(field.optBoolean("is_number") ? InputType.TYPE_CLASS_NUMBER : name);
        input.setImeOptions(EditorInfo.IME_ACTION_DONE);
        input.setOnEditorActionListener(this);
        input.setText(field.optString("initial"));
        input.setFilters(new InputFilter[] {new InputFilter.LengthFilter(field.optInt("max_letters"))});
        input.selectAll();

        int margin = (int) (MARGIN_DP * activity.getResources().getDisplayMetrics().density);
        FrameLayout frame = new FrameLayout(activity);
        frame.setPadding(margin, margin / 2, margin, 0);
        frame.addView(input);
        dialog = new AlertDialog.Builder(activity)
                .setTitle(field.optString("prompt"))
                .setView(frame)
                .setPositiveButton(field.optString("ok"), this)
                .setNegativeButton(field.optString("cancel"), null)
                .create();
        dialog.setOnDismissListener(this);
        // The second tap of a double tap lands outside.
        dialog.setCanceledOnTouchOutside(false);
        dialog.getWindow().setSoftInputMode(WindowManager.LayoutParams.SOFT_INPUT_STATE_ALWAYS_VISIBLE);
        input.requestFocus();
        try {
            dialog.show();
        } catch (WindowManager.BadTokenException activityHasGone) {
            onDismiss(dialog);
        }
    }

    void close() {
        dialog.dismiss();
    }

    @Override
    public void onClick(DialogInterface clicked, int button) {
        answer = JSONObject.quote(input.getText().toString());
    }

    @Override
    public boolean onEditorAction(TextView view, int action, KeyEvent key) {
        onClick(dialog, 0);
        close();
        return true;
    }

    @Override
    public void onDismiss(DialogInterface dismissed) {
        services.post("{\"type\":\"text\",\"text\":" + answer + "}");
    }
}
