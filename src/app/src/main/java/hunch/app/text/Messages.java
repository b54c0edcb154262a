package hunch.app.text;

import hunch.app.model.Language;
import java.util.Collections;
import java.util.Enumeration;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.ResourceBundle;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The messages of every area in one language. */
final class Messages extends ResourceBundle {
    private static final List<String> AREAS =
            List.of("shell", "round", "coach", "words", "lotto", "store", "cli", "learn", "classes");
    private final Map<String, String> messages = new HashMap<>();

    Messages(Language language) {
        for (String area : AREAS) {
            ResourceBundle part = ResourceBundle.getBundle(
                    "hunch.app.text." + area, language == Language.EN ? Locale.ROOT : language.locale());
            part.keySet().forEach(key -> messages.put(key, part.getString(key)));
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

    @Override
    protected Set<String> handleKeySet() {
        return messages.keySet();
    }
}
