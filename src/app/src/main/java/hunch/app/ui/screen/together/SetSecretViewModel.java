package hunch.app.ui.screen.together;

import hunch.app.messages.ProblemMessages;
import hunch.app.service.settings.Preferences;
import hunch.app.ui.mvvm.ButtonItem;
import hunch.app.ui.mvvm.Field;
import hunch.app.ui.mvvm.PlatformServices;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.mvvm.ViewModel;
import hunch.app.ui.route.HelpTopic;
import hunch.app.ui.route.Route;
import hunch.core.challenge.ChallengeCode;
import hunch.core.input.Refusal;
import hunch.core.input.RefusedException;
import hunch.core.together.SecretRules;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;

/** Makes the code of a round whose secret the player chooses. */
public final class SetSecretViewModel extends ViewModel {
    private final RulesChooser chooser;
    private final SecretEntry secret = new SecretEntry();
    private final RandomGenerator random;
    private final PlatformServices platform;
    private final StringProperty code = new SimpleStringProperty("");
    private final ObjectProperty<List<ButtonItem>> nearest = new SimpleObjectProperty<>(List.of());

    public SetSecretViewModel(
            ViewContext context, Preferences preferences, RandomGenerator random, PlatformServices platform) {
        super(context);
        this.random = random;
        this.platform = platform;
        chooser = new RulesChooser(messages, RulesChooser.Purpose.SECRET, preferences);
        chooser.rules().subscribe(rules -> {
            rules.ifPresent(secret::offerKeysFor);
            clear();
        });
        chooser.getGame().valueProperty().subscribe((was, now) -> field().setText(""));
        field().textProperty().subscribe((was, now) -> clear());
    }

    @Override
    public String getTitle() {
        return messages.text("together.secret.title");
    }

    @Override
    public HelpTopic helpTopic() {
        return HelpTopic.TOGETHER;
    }

    @Override
    public void takeOver(ViewModel before) {
        if (before instanceof SetSecretViewModel left) {
            left.chooser.rules().getValue().ifPresent(chooser::fill);
            field().setText(left.field().getText());
            code.set(left.getCode());
        }
    }

    public RulesChooser getChooser() {
        return chooser;
    }

    public SecretEntry getSecret() {
        return secret;
    }

    public ObservableValue<String> codeProperty() {
        return code;
    }

    /** Empty until one is made for what is on show. */
    public String getCode() {
        return code.get();
    }

    public ObservableValue<List<ButtonItem>> nearestProperty() {
        return nearest;
    }

    /** The words that are offered for one which cannot be a secret. */
    public List<ButtonItem> getNearest() {
        return nearest.get();
    }

    public void makeCode() {
        Optional<SecretRules> rules = chooser.rules().getValue();
        if (rules.isEmpty()) {
            field().note(messages.text("together.secret.mendRules"));
            return;
        }
        try {
            String made = getCode().isEmpty()
                    ? rules.get().withSecret(field().getText(), random).code()
                    : getCode();
            // The friend may be the next to look at this screen.
            field().setText("");
            code.set(made);
            platform.copy(made);
            field().note(messages.text("together.secret.copied"));
        } catch (RefusedException refused) {
            refuse(refused.refusal());
        }
    }

    public void playHere() {
        navigator.go(new Route.PlayCode(ChallengeCode.find(getCode())));
    }

    /** Takes the code away, or the words that were offered. */
    public void clear() {
        code.set("");
        nearest.set(List.of());
        field().clear();
    }

    private void refuse(Refusal refusal) {
        if (refusal instanceof Refusal.NotOnList word) {
            field().problem(messages.text("together.secret.notOne", ProblemMessages.quote(word.word())));
            nearest.set(Stream.of(word.before(), word.after())
                    .map(near -> new ButtonItem(null, near, () -> {
                        field().setText(near);
                        makeCode();
                    }))
                    .toList());
        } else {
            field().problem(
                            refusal instanceof Refusal.Empty
                                    ? messages.text("together.secret.empty")
                                    : messages.problems().of(refusal));
        }
    }

    private Field field() {
        return secret.getField();
    }
}
