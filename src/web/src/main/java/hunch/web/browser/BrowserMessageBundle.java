package hunch.web.browser;

import hunch.app.model.Language;
import java.util.Collections;
import java.util.Enumeration;
import java.util.HashMap;
import java.util.Map;
import java.util.ResourceBundle;
import org.jspecify.annotations.Nullable;

final class BrowserMessageBundle extends ResourceBundle {
    private final Map<String, String> messages = new HashMap<>();

    BrowserMessageBundle(Language language) {
        for (String line : PageData.field("messages").split("\n", -1)) {
            int equals = line.indexOf('=');
            messages.put(line.substring(0, equals), line.substring(equals + 1));
        }
    }

    @Override
    protected @Nullable Object handleGetObject(String key) {
        return messages.get(key);
    }

    @Override
    public Enumeration<String> getKeys() {
        return Collections.enumeration(messages.keySet());
    }
}
