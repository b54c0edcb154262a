package hunch.app.ui.screen.together;

import hunch.app.messages.DetectiveMessages;
import hunch.app.messages.Messages;
import hunch.app.model.GuessGame;
import hunch.app.service.settings.Preferences;
import hunch.app.ui.mvvm.Choice;
import hunch.app.ui.mvvm.Flag;
import hunch.app.ui.screen.rules.GuessForm;
import hunch.core.detective.DrawSize;
import hunch.core.detective.TicketRules;
import hunch.core.guess.Host;
import hunch.core.guess.Rules;
import hunch.core.together.SecretRules;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** A game and its rules, as they are chosen for a contest or for a friend. Nothing of it is remembered. */
public final class RulesChooser {
    enum Purpose {
        /** The hider is the host, and the guesses are counted, not limited. */
        SEEK,
        TEAMS,
        /** Tricky, who has no secret, is not on offer. */
        SECRET
    }

    private final Messages messages;
    private final Purpose purpose;
    private final Choice<SecretGame> game;
    private final Choice<DrawSize> size;
    private final Flag lie = new Flag(false);
    private final Map<SecretGame, GuessForm> forms = new EnumMap<>(SecretGame.class);
    private final ObjectProperty<Optional<SecretRules>> rules = new SimpleObjectProperty<>(Optional.empty());

    RulesChooser(Messages messages, Purpose purpose, Preferences preferences) {
        this.messages = messages;
        this.purpose = purpose;
        game = new Choice<>(
                List.of(SecretGame.values()),
                each -> each == SecretGame.DETECTIVE ? messages.text("detective.name") : messages.name("game", each),
                SecretGame.NUMBER);
        size = new Choice<>(DrawSize.forRounds(), new DetectiveMessages(messages)::size, DrawSize.DEFAULT);
        for (GuessGame each : GuessGame.values()) {
            // The player's own alphabet carries over, and their range and opponent do not.
            add(each.usual(
                    each == GuessGame.LETTER
                            ? preferences.get(each.rules()).scale()
                            : each.classic().scale(),
                    Host.FAIR));
        }
        game.valueProperty().subscribe(chosen -> read());
        size.valueProperty().subscribe(chosen -> read());
        lie.onProperty()
                .subscribe((was, on) -> forms.forEach(
                        (each, form) -> form.getHost().setValue(on && each.isRefereed() ? Host.LIAR : Host.FAIR)));
    }

    public Choice<SecretGame> getGame() {
        return game;
    }

    public Choice<DrawSize> getSize() {
        return size;
    }

    public Flag getLie() {
        return lie;
    }

    public ObservableValue<@Nullable GuessForm> wholeFormProperty() {
        return game.valueProperty().map(chosen -> getWholeForm());
    }

    public @Nullable GuessForm getWholeForm() {
        return purpose == Purpose.SEEK ? null : forms.get(game.getValue());
    }

    public ObservableValue<@Nullable GuessForm> scaleFormProperty() {
        return game.valueProperty().map(chosen -> getScaleForm());
    }

    /** The form of which hide and seek shows only the range or the alphabet. */
    public @Nullable GuessForm getScaleForm() {
        return isLieOffered() ? forms.get(game.getValue()) : null;
    }

    public ObservableValue<Boolean> lieOfferedProperty() {
        return game.valueProperty().map(chosen -> isLieOffered());
    }

    public boolean isLieOffered() {
        return purpose == Purpose.SEEK && game.getValue().isRefereed();
    }

    public ObservableValue<Boolean> sizedProperty() {
        return game.valueProperty().map(chosen -> isSized());
    }

    public boolean isSized() {
        return game.getValue() == SecretGame.DETECTIVE;
    }

    public ObservableValue<String> aboutProperty() {
        return game.valueProperty().map(chosen -> getAbout());
    }

    public String getAbout() {
        return purpose == Purpose.SEEK
                ? messages.text(game.getValue().isRefereed() ? "together.seek.inHead" : "together.seek.unseen")
                : "";
    }

    /** Empty while the form says what is wrong. */
    ObservableValue<Optional<SecretRules>> rules() {
        return rules;
    }

    void fill(SecretRules chosen) {
        game.setValue(SecretGame.of(chosen));
        if (chosen instanceof SecretRules.Tickets tickets) {
            size.setValue(tickets.rules().size());
        } else if (chosen instanceof SecretRules.Guessing guessing) {
            lie.setOn(purpose == Purpose.SEEK && guessing.rules().host() == Host.LIAR);
            Objects.requireNonNull(forms.get(game.getValue())).fill(guessing.rules());
        }
    }

    private void add(Rules first) {
        var form = new GuessForm(messages, first);
        form.getHost().offerOnly(host -> purpose != Purpose.SECRET || host != Host.TRICKY);
        form.rules().subscribe((was, now) -> read());
        forms.put(SecretGame.of(new SecretRules.Guessing(first)), form);
    }

    private void read() {
        GuessForm form = forms.get(game.getValue());
        rules.set(
                form == null
                        ? Optional.of(new SecretRules.Tickets(TicketRules.of(size.getValue())))
                        : form.rules().getValue().map(this::forPurpose));
    }

    private SecretRules forPurpose(Rules typed) {
        return new SecretRules.Guessing(
                purpose == Purpose.SEEK ? new Rules(typed.scale(), Rules.MAX_GUESSES, typed.host()) : typed);
    }
}
