package hunch.app.messages;

import hunch.app.model.Language;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.Properties;
import java.util.ResourceBundle;
import org.jspecify.annotations.Nullable;

/**
 * One language's messages, from a file for each feature. Patterns are MessageFormat's, except that an apostrophe is
 * written once.
 */
final class MessageBundle extends ResourceBundle {
    private static final List<String> FEATURES = List.of(
            "coach",
            "common",
            "detective",
            "help",
            "home",
            "lab",
            "learn",
            "lists",
            "lotto",
            "page",
            "players",
            "refusals",
            "round",
            "school",
            "stats",
            "terminal",
            "together",
            "word");

    private final Properties messages = new Properties();

    MessageBundle(Language language) {
        try {
            for (String feature : FEATURES) {
                messages.load(new StringReader(BundledText.text(language.file(feature))));
            }
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    @Override
    protected @Nullable Object handleGetObject(String key) {
        return messages.getProperty(key);
    }

    @Override
    public Enumeration<String> getKeys() {
        return Collections.enumeration(messages.stringPropertyNames());
    }
}
