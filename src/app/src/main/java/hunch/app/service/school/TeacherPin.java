package hunch.app.service.school;

import hunch.app.model.Setting;
import hunch.app.service.settings.Preferences;
import java.nio.charset.StandardCharsets;
import java.util.UUID;

/** The PIN in front of the teacher's pages. It keeps out the curious: nothing is encrypted, and deleting it resets it. */
public final class TeacherPin {
    public static final int FEWEST_DIGITS = 4;
    public static final int MOST_DIGITS = 12;

    private static final Setting<String> HASH = Setting.text("teacherPin", "");

    private final Preferences preferences;

    public TeacherPin(Preferences preferences) {
        this.preferences = preferences;
    }

    public static boolean isWellFormed(String typed) {
        return typed.strip().matches("[0-9]{" + FEWEST_DIGITS + "," + MOST_DIGITS + "}");
    }

    public boolean isSet() {
        return !preferences.get(HASH).isEmpty();
    }

    public boolean accepts(String typed) {
        return preferences.get(HASH).equals(hash(typed));
    }

    public void set(String pin) {
        preferences.set(HASH, hash(pin));
    }

    public void remove() {
        preferences.set(HASH, "");
    }

    // Only so that a glance at the settings does not show it.
    private static String hash(String pin) {
        return UUID.nameUUIDFromBytes(("Hunch PIN " + pin.strip()).getBytes(StandardCharsets.UTF_8))
                .toString();
    }
}
