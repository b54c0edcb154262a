package hunch.app.store;

import hunch.app.model.Setting;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.Reader;
import java.io.UnsupportedEncodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.Executor;
import org.apache.commons.io.input.XmlStreamReader;

/** The settings file. A change counts at once and is written behind the scenes. */
public final class Settings {
    private static final String VERSION_KEY = "version";
    private static final int VERSION = 1;

    private final DataFolder folder;
    private final Path file;
    private final Executor writer;
    private final Properties values;

    public Settings(DataFolder folder, Executor writer) {
        this.folder = folder;
        this.file = folder.resolve("settings.properties");
        this.writer = writer;
        this.values = read().orElseGet(Properties::new);
    }

    public <T> T get(Setting<T> setting) {
        return valueIn(values, setting);
    }

    public <T> void set(Setting<T> setting, T value) {
        if (!value.equals(get(setting))) {
            String text = setting.writer().apply(value);
            values.setProperty(setting.name(), text);
            // Read afresh, so that what another running copy has changed is kept.
            writer.execute(() -> read().ifPresent(stored -> write(stored, setting.name(), text)));
        }
    }

    /** Returns nothing when the file must be left alone. */
    private Optional<Properties> read() {
        try {
            try {
                return Files.exists(file) ? parse() : Optional.of(new Properties());
            } catch (IllegalArgumentException | UnsupportedEncodingException damaged) {
                folder.setAside(file);
                return Optional.of(new Properties());
            }
        } catch (IOException unreachable) {
            folder.reportNotSaving();
            return Optional.empty();
        }
    }

    private Optional<Properties> parse() throws IOException {
        var stored = new Properties();
        try (Reader text = XmlStreamReader.builder().setPath(file).get()) {
            stored.load(text);
        }
        if (Integer.parseInt(stored.getProperty(VERSION_KEY, "").strip()) > VERSION) {
            folder.reportNewer(file);
            return Optional.empty();
        }
        for (Setting<?> setting : Setting.ALL) {
            valueIn(stored, setting);
        }
        return Optional.of(stored);
    }

    private void write(Properties stored, String name, String text) {
        stored.setProperty(VERSION_KEY, String.valueOf(VERSION));
        stored.setProperty(name, text);
        // Written beside the file and then moved, so that a crash leaves the old settings or the new.
        Path draft = folder.resolve("settings-" + ProcessHandle.current().pid() + ".tmp");
        try {
            folder.create();
            try (var out = new FileOutputStream(draft.toFile())) {
                stored.store(out, "Hunch settings");
                out.getFD().sync();
            }
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException unwritable) {
            draft.toFile().delete();
            folder.reportNotSaving();
        }
    }

    private static <T> T valueIn(Properties properties, Setting<T> setting) {
        String text = properties.getProperty(setting.name());
        return text == null ? setting.fallback() : setting.reader().apply(text.strip());
    }
}
