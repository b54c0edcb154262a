package hunch.app.ui.screen.school;

import hunch.app.model.GuessGame;
import hunch.app.service.school.Markbook;
import hunch.app.ui.mvvm.Choice;
import hunch.app.ui.mvvm.Field;
import hunch.app.ui.mvvm.Flag;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.mvvm.ViewModel;
import hunch.app.ui.route.Route;
import hunch.app.ui.screen.rules.GuessForm;
import hunch.core.challenge.Assignment;
import hunch.core.input.RefusedException;
import java.util.EnumMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.beans.value.ObservableValue;

/** The form for a new assignment. */
public final class DraftViewModel extends ViewModel {
    private final Markbook markbook;
    private final Field name = new Field();
    private final Choice<GuessGame> game;
    private final Choice<Integer> rounds;
    private final Flag help = new Flag(false);
    private final ObservableValue<GuessForm> form;
    private final ObservableValue<Boolean> valid;

    public DraftViewModel(ViewContext context, Markbook markbook) {
        super(context);
        this.markbook = markbook;
        game = new Choice<>(List.of(GuessGame.values()), each -> messages.name("game", each), GuessGame.NUMBER);
        rounds = new Choice<>(
                IntStream.rangeClosed(1, Assignment.MAX_ROUNDS).boxed().toList(),
                messages::number,
                Markbook.USUAL_ROUNDS);
        // Kept, so that a look at another game loses nothing that was typed.
        var forms = new EnumMap<GuessGame, GuessForm>(GuessGame.class);
        form = game.valueProperty()
                .map(chosen -> forms.computeIfAbsent(chosen, first -> new GuessForm(messages, first.classic())));
        valid = form.flatMap(GuessForm::rules).map(Optional::isPresent);
    }

    @Override
    public String getTitle() {
        return messages.text("school.new");
    }

    public Field getName() {
        return name;
    }

    public Choice<GuessGame> getGame() {
        return game;
    }

    public Choice<Integer> getRounds() {
        return rounds;
    }

    public Flag getHelp() {
        return help;
    }

    public ObservableValue<GuessForm> formProperty() {
        return form;
    }

    public GuessForm getForm() {
        return form.getValue();
    }

    public ObservableValue<Boolean> validProperty() {
        return valid;
    }

    public boolean isValid() {
        return valid.getValue();
    }

    public void make() {
        try {
            String title = Markbook.title(name.getText());
            getForm()
                    .rules()
                    .getValue()
                    .ifPresent(rules -> whenDone(
                            markbook.draft(rules, rounds.getValue(), help.isOn()),
                            assignment -> navigator.replace(new Route.ShowCode(markbook.add(assignment, title)))));
        } catch (RefusedException refused) {
            name.problem(messages.problems().of(refused.refusal()));
        }
    }
}
