package hunch.app.ui.screen.school;

import hunch.app.model.GuessGame;
import hunch.app.service.school.Assignments;
import hunch.app.service.school.PageFile;
import hunch.app.ui.mvvm.Choice;
import hunch.app.ui.mvvm.Field;
import hunch.app.ui.mvvm.Flag;
import hunch.app.ui.mvvm.LatestTask;
import hunch.app.ui.mvvm.PlatformServices;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.mvvm.ViewModel;
import hunch.app.ui.route.HelpTopic;
import hunch.app.ui.route.Route;
import hunch.app.ui.screen.rules.GuessForm;
import hunch.app.ui.screen.rules.ListChooser;
import hunch.app.ui.screen.rules.WordListChooser;
import hunch.core.challenge.Assignment;
import hunch.core.guess.Rules;
import hunch.core.input.RefusedException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.stream.IntStream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** The form for a new assignment. */
public final class DraftViewModel extends ViewModel {
    private final Assignments assignments;
    private final @Nullable String classId;
    private final Field name = new Field();
    private final Choice<GuessGame> game;
    private final Choice<Integer> rounds;
    private final Flag help = new Flag(false);
    // Kept, so that a look at another game loses nothing that was typed.
    private final Map<GuessGame, GuessForm> forms = new EnumMap<>(GuessGame.class);
    private final ObservableValue<GuessForm> form;
    private final ObservableValue<Optional<Rules>> rules;
    private final WordListChooser words;
    private final ObservableValue<@Nullable WordListChooser> wordList;
    private final ObservableValue<String> action;
    private final ObservableValue<Boolean> valid;
    private final BooleanProperty tooShort = new SimpleBooleanProperty();
    private final LatestTask measuring = newTask();
    private final LatestTask making = newTask();

    public DraftViewModel(
            ViewContext context,
            Assignments assignments,
            PlatformServices platform,
            Executor worker,
            @Nullable String classId) {
        super(context);
        this.assignments = assignments;
        this.classId = classId;
        game = Choice.ofEnum(messages, "game", GuessGame.NUMBER);
        rounds = new Choice<>(
                IntStream.rangeClosed(1, Assignment.MAX_ROUNDS).boxed().toList(),
                messages::number,
                Assignments.USUAL_ROUNDS);
        form = game.valueProperty().map(this::formOf);
        words = new WordListChooser(context, platform, worker, formOf(GuessGame.WORD), Assignment.MAX_WORDS);
        words.removeOwnList();
        onClose(words::cancel);
        wordList = game.valueProperty().map(chosen -> chosen == GuessGame.WORD ? words : null);
        ObservableValue<Optional<Rules>> typed = form.flatMap(GuessForm::rules);
        rules = Bindings.createObjectBinding(
                () -> typed.getValue()
                        .filter(any -> game.getValue() != GuessGame.WORD
                                || words.getState().isUsable()),
                typed,
                words.stateProperty());
        action = wordList.flatMap(WordListChooser::stateProperty)
                .map(ListChooser.State::isOwn)
                .orElse(false)
                .map(own -> messages.text(own ? "school.makePage" : "school.make"));
        valid = rules.map(Optional::isPresent);
        rules.subscribe((was, now) -> measure());
        rounds.valueProperty().subscribe((was, now) -> measure());
    }

    @Override
    public String getTitle() {
        return messages.text("school.new");
    }

    @Override
    public HelpTopic helpTopic() {
        return HelpTopic.TEACHER;
    }

    @Override
    public void takeOver(ViewModel before) {
        if (before instanceof DraftViewModel old) {
            name.setText(old.name.getText());
            old.forms.forEach((each, typed) -> copy(typed, formOf(each)));
            words.takeOver(old.words);
            game.setValue(old.game.getValue());
            rounds.setValue(old.rounds.getValue());
            help.setOn(old.help.isOn());
        }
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

    /** Null unless the game is Word. */
    public ObservableValue<@Nullable WordListChooser> wordListProperty() {
        return wordList;
    }

    public @Nullable WordListChooser getWordList() {
        return wordList.getValue();
    }

    public ObservableValue<String> actionProperty() {
        return action;
    }

    public String getAction() {
        return action.getValue();
    }

    public ObservableValue<Boolean> validProperty() {
        return valid;
    }

    public boolean isValid() {
        return valid.getValue();
    }

    public ObservableValue<Boolean> tooShortProperty() {
        return tooShort;
    }

    public boolean isTooShort() {
        return tooShort.getValue();
    }

    /** A dropped file is a list of words, unless it is an assignment's page. */
    @Override
    public boolean drop(List<Path> files) {
        if (PageFile.hasItsExtension(files.get(0))) {
            return false;
        }
        game.setValue(GuessGame.WORD);
        words.open(files.get(0));
        return true;
    }

    public void make() {
        try {
            rules.getValue()
                    .filter(chosen -> !making.isRunning())
                    .ifPresent(chosen -> making.await(
                            assignments.create(classId, name.getText(), chosen, rounds.getValue(), help.isOn()),
                            assignment -> navigator.replace(
                                    assignment.hasCode()
                                            ? new Route.ShowCode(assignment)
                                            : new Route.SavePage(assignment))));
        } catch (RefusedException refused) {
            name.problem(messages.problems().of(refused.refusal()));
        }
    }

    private GuessForm formOf(GuessGame chosen) {
        return forms.computeIfAbsent(chosen, first -> new GuessForm(messages, first.classic()));
    }

    private void measure() {
        measuring.cancel();
        rules.getValue()
                .ifPresentOrElse(
                        chosen -> measuring.await(assignments.isTooShort(chosen, rounds.getValue()), tooShort::set),
                        () -> tooShort.set(false));
    }

    // The guesses go last, since they follow the other fields.
    private static void copy(GuessForm from, GuessForm to) {
        to.getHost().setValue(from.getHost().getValue());
        to.getAlphabet().setValue(from.getAlphabet().getValue());
        to.getFrom().setText(from.getFrom().getText());
        to.getTo().setText(from.getTo().getText());
        to.getGuesses().setText(from.getGuesses().getText());
    }
}
