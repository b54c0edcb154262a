package hunch.app.ui.screen.home;

import hunch.app.messages.Messages;
import hunch.app.model.DailyKind;
import hunch.app.model.GuessGame;
import hunch.app.model.Setting;
import hunch.app.service.settings.Preferences;
import hunch.app.ui.screen.lotto.Presets;
import hunch.core.guess.Rules;
import java.time.LocalDate;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What Home shows. The remembered rules are known at once, and the rest when the history has answered. */
public record HomeState(
        Messages messages,
        Preferences preferences,
        LocalDate today,
        HomeHistory history,
        Consumer<DailyKind> openDaily) {

    public GameCard getNumber() {
        return card(GuessGame.NUMBER, preferences.get(GuessGame.NUMBER.rules()));
    }

    public GameCard getLetter() {
        return card(GuessGame.LETTER, preferences.get(GuessGame.LETTER.rules()));
    }

    public GameCard getLotto() {
        return GameCard.of(messages, preferences.get(Setting.LOTTERY), preferences.get(Presets.NAMED));
    }

    public GameCard getWord() {
        Rules rules = preferences.get(GuessGame.WORD.rules());
        return card(
                GuessGame.WORD,
                history.ownWords().map(list -> list.against(rules.host())).orElse(rules));
    }

    public GameCard getDetective() {
        return GameCard.ofDetective(messages, history.waitingDetective());
    }

    public List<DailyCard> getDailies() {
        return Stream.of(DailyKind.values())
                .map(kind ->
                        DailyCard.of(messages, history.dailies().result(kind, today), () -> openDaily.accept(kind)))
                .toList();
    }

    public String getStreak() {
        int days = history.dailies().streak().current();
        return days == 0 ? "" : messages.text("home.streak", days);
    }

    /** Null until the trail has been read, so that nobody who is on it is told to start. */
    public @Nullable TrailCard getTrail() {
        return history.trail().map(trail -> TrailCard.of(messages, trail)).orElse(null);
    }

    public String getCodeLabel() {
        return messages.text(history.assignmentWaits() ? "home.assignment" : "code.title");
    }

    private GameCard card(GuessGame game, Rules rules) {
        return GameCard.of(messages, game, rules, history.waiting());
    }
}
