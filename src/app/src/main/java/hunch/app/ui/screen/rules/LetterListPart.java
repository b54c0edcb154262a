package hunch.app.ui.screen.rules;

import hunch.app.model.Setting;
import hunch.app.service.lists.LetterSupply;
import hunch.app.service.settings.Preferences;
import hunch.app.ui.mvvm.Choice;
import hunch.app.ui.mvvm.PlatformServices;
import hunch.app.ui.mvvm.ViewContext;
import hunch.core.guess.Alphabet;
import hunch.core.guess.Host;
import hunch.core.guess.LetterList;
import hunch.core.guess.Match;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.stream.IntStream;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import org.jspecify.annotations.Nullable;

/** A Letter match: how many games, and from which list. */
public final class LetterListPart extends ListPart<LetterSupply.Own> {
    private final Preferences preferences;
    private final LetterSupply letters;
    private final Choice<Integer> games;
    private final ReadOnlyBooleanWrapper underWay = new ReadOnlyBooleanWrapper();
    private LetterSupply.@Nullable Own own;

    public LetterListPart(
            ViewContext context,
            PlatformServices platform,
            Executor worker,
            GuessForm form,
            Preferences preferences,
            LetterSupply letters) {
        super(context, platform, worker, form);
        this.preferences = preferences;
        this.letters = letters;
        games = new Choice<>(
                IntStream.rangeClosed(1, Match.MAX_GAMES).boxed().toList(),
                messages::number,
                preferences.get(Setting.MATCH_GAMES));
        letters.own(alphabet())
                .ifPresent(kept -> startWith(new Source(kept.name(), kept.list().letters()), kept));
        stateProperty().subscribe(state -> underWay.set(underWay.get() && state.isUsable()));
        form.getHost().valueProperty().subscribe((was, now) -> refresh());
        form.getAlphabet().valueProperty().subscribe(alphabet -> refresh());
        form.onPreset(this::useBuiltIn);
    }

    public Choice<Integer> getGames() {
        return games;
    }

    /** Whether the list has been played into, so that it can be started from the top. */
    public ReadOnlyBooleanProperty underWayProperty() {
        return underWay.getReadOnlyProperty();
    }

    public boolean isUnderWay() {
        return underWay.get();
    }

    public void restart() {
        letters.restart(alphabet());
        refresh();
    }

    @Override
    String builtInName() {
        return alphabet() == Alphabet.EN ? messages.listName("") : messages.text("match.atRandom");
    }

    @Override
    LetterSupply.Own parse(Source source, Alphabet alphabet) {
        return new LetterSupply.Own(source.name(), LetterList.parse(source.text(), alphabet));
    }

    @Override
    String adopt(LetterSupply.@Nullable Own list) {
        underWay.set(false);
        own = list;
        boolean tricky = form.getHost().getValue() == Host.TRICKY;
        int most = LetterSupply.mostGames(own, form.getHost().getValue());
        games.offerOnly(count -> count <= most);
        games.setValue(Math.max(1, Math.min(games.getValue(), most)));
        String line = tricky
                ? messages.text("match.trickyTakesNone")
                : most < Match.MAX_GAMES ? messages.text("match.shortList", most) : place();
        return withSkipped(line, own == null ? List.of() : own.list().skipped());
    }

    @Override
    void keep() {
        preferences.set(Setting.MATCH_GAMES, games.getValue());
        if (!isInUse()) {
            letters.keep(own);
        }
    }

    // A list that is opened again starts from its top, but the built-in one keeps its place.
    private boolean isInUse() {
        Optional<LetterSupply.Own> kept = letters.own(alphabet());
        return own == null ? letters.own().isEmpty() : kept.isPresent() && !isChanged();
    }

    private String place() {
        Optional<LetterSupply.Place> place = isInUse()
                ? letters.place(alphabet())
                : Optional.ofNullable(own)
                        .map(fresh -> new LetterSupply.Place(fresh.list().size(), 0));
        underWay.set(place.filter(at -> at.position() > 0).isPresent());
        return place.map(at -> messages.text("match.position", at.position() + 1, at.size()))
                .orElseGet(() -> messages.text("list.dropHint"));
    }
}
