package hunch.web;

import hunch.core.challenge.Assignment;
import java.util.HashMap;
import java.util.Map;
import org.teavm.jso.JSBody;

/** The browser's storage, under one assignment's name. Where that is refused, as in a sandbox, it lasts for the visit. */
final class Storage {
    private final Map<String, String> unsaved = new HashMap<>();
    private final String area;
    private final String prefix;

    /** The area is localStorage, which every page opened from a disk shares, or one tab's sessionStorage. */
    Storage(String area, Assignment assignment) {
        this.area = area;
        prefix = "hunch/1/" + assignment.id() + "/";
    }

    String get(String key) {
        return unsaved.getOrDefault(key, read(area, prefix + key));
    }

    void put(String key, String value) {
        if (!write(area, prefix + key, value)) {
            unsaved.put(key, value);
        }
    }

    boolean isKept() {
        return unsaved.isEmpty();
    }

    @JSBody(
            params = {"area", "key"},
            script = "try { return window[area].getItem(key) || ''; } catch (refused) { return ''; }")
    private static native String read(String area, String key);

    @JSBody(
            params = {"area", "key", "value"},
            script = "try { window[area].setItem(key, value); return true; } catch (refused) { return false; }")
    private static native boolean write(String area, String key, String value);
}
