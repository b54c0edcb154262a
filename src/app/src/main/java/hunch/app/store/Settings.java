package hunch.app.store;

import hunch.app.model.Player;
import hunch.app.model.Setting;
import hunch.app.model.StorageProblem;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.TreeMap;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BOMInputStream;

/** The settings file. A change counts at once and is written in the background. */
public final class Settings {
    private static final String VERSION_KEY = "version";
    private static final int VERSION = 3;
    private static final Setting<Integer> FORMAT = Setting.count(VERSION_KEY, VERSION);
    private static final Pattern PERSONAL = Pattern.compile("player\\.(\\d{1,18})\\.");
    private static final Pattern KEY = Pattern.compile("[\\w.-]+");

    private final DataFolder folder;
    private final Path file;
    private final Executor writer;
    private final Properties values;
    private final List<Consumer<Properties>> unwritten = new ArrayList<>();
    private volatile long player = Player.FIRST.id();
    // Until the history has taken its part of an older file, the file keeps saying that it is older.
    private volatile boolean migrated;

    public Settings(DataFolder folder, Executor writer) {
        this.folder = folder;
        this.file = folder.resolve("settings.properties");
        this.writer = writer;
        this.values = read().orElseGet(Properties::new);
        this.migrated = values.isEmpty()
                || FORMAT.read(values.getProperty(VERSION_KEY, "")).orElse(0) == VERSION;
    }

    /**
     * Moves into the history what format 2 kept here. The history is written first, and takes nothing twice, so a kill
     * between the two loses nothing. Call it on the writer's thread.
     */
    public void migrate(History history) {
        if (migrated) {
            return;
        }
        var before = new TreeMap<Long, Map<String, String>>();
        values.stringPropertyNames().stream()
                .map(PERSONAL::matcher)
                .filter(Matcher::lookingAt)
                .forEach(key -> before.computeIfAbsent(Long.valueOf(key.group(1)), this::valuesOf));
        var migration = new SettingsMigration(before);
        Consumer<Properties> rewrite = stored -> migration.changes().forEach((id, after) -> {
            before.getOrDefault(id, Map.of()).forEach((name, text) -> stored.remove(prefix(id) + name, text));
            after.forEach((name, text) -> stored.putIfAbsent(prefix(id) + name, text));
        });
        if (migration.changes().isEmpty()) {
            migrated = true;
        } else if (migration.writeTo(history.database())) {
            migrated = true;
            change(rewrite);
        } else {
            rewrite.accept(values);
        }
    }

    /** Whose values the personal settings have from now on. */
    public void switchTo(long id) {
        player = id;
    }

    public <T> T get(Setting<T> setting) {
        String text = values.getProperty(key(setting));
        return text == null ? setting.fallback() : setting.read(text).orElseGet(() -> reset(setting, text));
    }

    public <T> void set(Setting<T> setting, T value) {
        if (!value.equals(get(setting))) {
            String key = key(setting);
            String text = setting.writer().apply(value);
            change(stored -> stored.setProperty(key, text));
        }
    }

    /** A player's own values, by the name of the setting. */
    public Map<String, String> valuesOf(long id) {
        var own = new TreeMap<String, String>();
        for (String key : values.stringPropertyNames()) {
            if (key.startsWith(prefix(id))) {
                own.put(key.substring(prefix(id).length()), values.getProperty(key));
            }
        }
        return own;
    }

    /** Takes over those of the values that the player has not chosen here. */
    public void adopt(long id, Map<String, String> own) {
        change(stored -> own.forEach((name, text) -> stored.putIfAbsent(prefix(id) + name, text)));
    }

    public void forget(long id) {
        change(stored -> stored.keySet().removeIf(key -> key.toString().startsWith(prefix(id))));
    }

    // The line goes, so that the player is told once and not at every launch.
    private <T> T reset(Setting<T> setting, String nonsense) {
        String key = key(setting);
        folder.report(new StorageProblem(StorageProblem.Kind.BAD_SETTING, file, 0, setting.name()));
        change(stored -> stored.remove(key, nonsense));
        return setting.fallback();
    }

    private String key(Setting<?> setting) {
        return setting.personal() ? prefix(player) + setting.name() : setting.name();
    }

    private static String prefix(long id) {
        return "player." + id + ".";
    }

    private void change(Consumer<Properties> change) {
        change.accept(values);
        writer.execute(() -> write(change));
    }

    /** Returns nothing when the file must be left alone. */
    private Optional<Properties> read() {
        try {
            Properties stored = Files.exists(file) ? parse() : new Properties();
            if (stored.isEmpty() && Files.exists(file)) {
                Path aside = Files.move(file, folder.asideName(file));
                folder.report(new StorageProblem(StorageProblem.Kind.SET_ASIDE, aside));
            }
            if (FORMAT.read(stored.getProperty(VERSION_KEY, "")).orElse(VERSION) > VERSION) {
                folder.report(new StorageProblem(StorageProblem.Kind.NEWER, file));
                return Optional.empty();
            }
            return Optional.of(upgraded(stored));
        } catch (IOException unreachable) {
            folder.reportNotSaving();
            return Optional.empty();
        }
    }

    private Properties parse() throws IOException {
        var stored = new Properties();
        try (InputStream in = BOMInputStream.builder().setPath(file).get()) {
            // A line at a time, so that a broken one costs only itself.
            for (String line :
                    IOUtils.toString(in, StandardCharsets.UTF_8).lines().toList()) {
                stored.putAll(parse(line));
            }
        }
        stored.keySet().removeIf(key -> !KEY.matcher(key.toString()).matches());
        return stored;
    }

    private static Properties parse(String line) throws IOException {
        var setting = new Properties();
        try {
            setting.load(new StringReader(line));
            return setting;
        } catch (IllegalArgumentException brokenEscape) {
            return new Properties();
        }
    }

    // Format 1 knew no players, so what it holds of these belongs to the first.
    private static Properties upgraded(Properties stored) {
        for (String name : List.of("coach", "matchGames", "numberRules", "letterRules", "lottoRules")) {
            Object text = stored.remove(name);
            if (text != null) {
                stored.put(prefix(Player.FIRST.id()) + name, text);
            }
        }
        return stored;
    }

    // Reads afresh, so that what another running copy has changed is kept. A change that fails goes with the next.
    private synchronized void write(Consumer<Properties> change) {
        unwritten.add(change);
        read().ifPresent(stored -> {
            unwritten.forEach(each -> each.accept(stored));
            stored.setProperty(VERSION_KEY, String.valueOf(migrated ? VERSION : VERSION - 1));
            try {
                folder.create();
                WholeFile.replace(file, out -> stored.store(out, "Hunch settings"));
                unwritten.clear();
            } catch (IOException unwritable) {
                folder.reportNotSaving();
            }
        });
    }
}
