package hunch.app.ui.screen.rules;

import hunch.app.model.LetterSource;
import hunch.app.service.lists.LetterFile;
import hunch.app.service.lists.LetterSupply;
import hunch.app.service.lists.TextFileException;
import hunch.app.ui.mvvm.PlatformServices;
import hunch.app.ui.mvvm.ViewContext;
import hunch.core.guess.Alphabet;
import hunch.core.guess.Host;
import hunch.core.guess.LetterList;
import hunch.core.guess.Match;
import hunch.core.guess.Rules;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** Letter's secrets: an own list, {@code letterList.txt}, or chance. */
public final class LetterListChooser extends ListChooser<LetterSource> {
    /** What {@code letterList.txt} holds, or else why it cannot be used. */
    private record LetterFileState(@Nullable LetterSource source, String problem) {}

    private final LetterSupply letters;
    private final BooleanProperty underWay = new SimpleBooleanProperty();
    private final BooleanProperty copyOffered = new SimpleBooleanProperty();
    private final StringProperty path = new SimpleStringProperty("");
    private LetterFileState file = new LetterFileState(null, "");
    private @Nullable LetterSource shown;
    private @Nullable Alphabet keptAlphabet;
    private boolean copyFailed;

    LetterListChooser(
            ViewContext context, PlatformServices platform, Executor worker, GuessForm form, LetterSupply letters) {
        super(context, platform, worker, form);
        this.letters = letters;
        stateProperty().subscribe(state -> {
            if (!state.isUsable()) {
                offer(null);
            }
        });
        reload();
        form.getHost().valueProperty().subscribe((was, now) -> refresh());
        form.getAlphabet().valueProperty().subscribe((was, now) -> refresh());
        form.onPreset(this::removeOwnList);
    }

    /** Whether the list has been played into, so that it can be started from the top. */
    public ObservableValue<Boolean> underWayProperty() {
        return underWay;
    }

    public boolean isUnderWay() {
        return underWay.get();
    }

    /** Whether Hunch's own copy of {@code letterList.txt} is in use. */
    public ObservableValue<Boolean> copyOfferedProperty() {
        return copyOffered;
    }

    public boolean isCopyOffered() {
        return copyOffered.get();
    }

    /** Where the {@code letterList.txt} in use is, or empty. */
    public ObservableValue<String> pathProperty() {
        return path;
    }

    public String getPath() {
        return path.get();
    }

    public void restart() {
        if (shown != null) {
            letters.restart(shown);
            reload();
        }
    }

    public void copyToDataFolder() {
        load(letters.copyToDataFolder(), copied -> {
            copyFailed = !copied;
            reload();
        });
    }

    @Override
    LetterSource parse(ListText list, Alphabet alphabet) {
        return LetterSource.own(list.name(), LetterList.parse(list.text(), alphabet));
    }

    @Override
    String useOwn(LetterSource list) {
        offer(list);
        return describe(list);
    }

    @Override
    void useDefault() {
        LetterSource source = alphabet() == Alphabet.EN ? file.source() : null;
        offer(source);
        if (alphabet() != Alphabet.EN) {
            show(messages.text("match.atRandom"), messages.text("list.dropHint"));
        } else if (source != null) {
            show(messages.listName(source.listName()), describe(source));
        } else if (isTricky()) {
            show(messages.listName(LetterFile.NAME), messages.text("match.trickyTakesNone"));
        } else {
            showProblem(messages.listName(LetterFile.NAME), file.problem());
        }
        if (copyFailed) {
            copyFailed = false;
            getNote().problem(messages.text("list.copyFailed"));
        }
    }

    // A list that is opened again starts from its top. One that is only looked at keeps its place.
    @Override
    void keep(Rules rules) {
        LetterSource own = shown != null && shown.kind() == LetterSource.Kind.OWN ? shown : null;
        if (isChanged() || (own != null && own.list().alphabet() != keptAlphabet)) {
            letters.keep(own);
        }
    }

    private void reload() {
        Alphabet alphabet = alphabet();
        CompletableFuture<LetterFileState> read = letters.letterFile()
                .handle((source, failure) -> new LetterFileState(
                        source, failure == null ? "" : messages.problems().of(TextFileException.causing(failure))));
        load(read.thenCombine(letters.own(), Map::entry), both -> {
            file = both.getKey();
            both.getValue().filter(own -> own.list().alphabet() == alphabet).ifPresent(own -> {
                keptAlphabet = alphabet;
                startWith(new ListText(own.name(), own.list().letters()), alphabet, own);
            });
        });
    }

    private void offer(@Nullable LetterSource source) {
        shown = source;
        LetterSource.Kind kind = source == null ? null : source.kind();
        underWay.set(source != null && source.position() > 0 && !isTricky());
        copyOffered.set(kind == LetterSource.Kind.BUILT_IN);
        path.set(source != null && kind == LetterSource.Kind.FOUND ? source.name() : "");
    }

    private String describe(LetterSource source) {
        int most = LetterSupply.mostGames(source);
        String line;
        if (isTricky()) {
            line = messages.text("match.trickyTakesNone");
        } else if (most < Match.MAX_GAMES) {
            line = messages.text("match.shortList", most);
        } else {
            line = messages.text(
                    "match.position", source.position() + 1, source.list().size());
        }
        return withSkipped(line, source.list().skipped());
    }

    private boolean isTricky() {
        return form.getHost().getValue() == Host.TRICKY;
    }
}
