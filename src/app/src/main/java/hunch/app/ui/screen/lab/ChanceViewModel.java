package hunch.app.ui.screen.lab;

import hunch.app.messages.LottoMessages;
import hunch.app.messages.Messages;
import hunch.app.service.learn.Lesson;
import hunch.app.service.learn.Progress;
import hunch.app.ui.art.Mood;
import hunch.app.ui.mvvm.ActionItem;
import hunch.app.ui.mvvm.Field;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.mvvm.ViewModel;
import hunch.app.ui.route.HelpTopic;
import hunch.app.ui.route.Route;
import hunch.app.ui.screen.lotto.TicketViewModel;
import hunch.core.lotto.Ticket;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** A step of Learn's path on chance, played on one of the lab's exhibits. */
public final class ChanceViewModel extends ViewModel {
    /** What the guide says, and what the player may do about it. */
    public record Prompt(String ask, String reply, Mood mood, List<ActionItem> buttons, boolean finished) {
        public boolean isFinished() {
            return finished;
        }

        public String getAsk() {
            return ask;
        }

        public String getReply() {
            return reply;
        }

        public Mood getMood() {
            return mood;
        }

        public List<ActionItem> getButtons() {
            return buttons;
        }
    }

    private final Progress progress;
    private final int index;
    private final Ticket ticket;
    private final Iterator<ChanceLesson.Turn> turns;
    private final ObjectProperty<LabTab> exhibit = new SimpleObjectProperty<>();
    private final ObjectProperty<Prompt> prompt = new SimpleObjectProperty<>();
    private String prediction = "";

    public ChanceViewModel(ViewContext context, Progress progress, LongSupplier seeds, Pace pace, int index) {
        super(context);
        this.progress = progress;
        this.index = index;
        ChanceLesson step = List.of(ChanceLesson.values()).get(index);
        ticket = step.ticket();
        var typed = new TicketViewModel(messages, ticket.lottery(), new Field());
        typed.fill(ticket);
        turns = step.turns(new ExperimentContext(context, this::isOpen, pace, seeds, typed, false))
                .iterator();
        nextTurn();
    }

    @Override
    public String getTitle() {
        return messages.name("learn.lesson", Lesson.chance(index));
    }

    @Override
    public HelpTopic helpTopic() {
        return HelpTopic.LOTTO;
    }

    public LabTab getExhibit() {
        return exhibit.get();
    }

    public ObservableValue<LabTab> exhibitProperty() {
        return exhibit;
    }

    public Prompt getPrompt() {
        return prompt.get();
    }

    public ObservableValue<Prompt> promptProperty() {
        return prompt;
    }

    private void nextTurn() {
        ChanceLesson.Turn turn = turns.next();
        turn.cue().run();
        exhibit.set(turn.exhibit());
        if (turn.beat() instanceof LessonStep.Question question) {
            ask(question, answer -> judge(question, answer));
        } else if (turn.beat() instanceof LessonStep.Prediction predicted) {
            ask(predicted, answer -> {
                prediction = messages.text("chance.predicted", messages.name("chance.answer", predicted, answer));
                nextTurn();
            });
        } else if (turn.beat() instanceof LessonStep.Trial trial) {
            say(trial, prediction, Mood.CALM, List.of(button("lab.run", () -> run(trial))));
        }
    }

    private void ask(Enum<?> beat, Consumer<LessonStep.Answer> take) {
        say(
                beat,
                prediction,
                Mood.CALM,
                Stream.of(LessonStep.Answer.values())
                        .map(answer -> new ActionItem(
                                messages.name("chance.answer", beat, answer), "", () -> take.accept(answer)))
                        .toList());
    }

    private void judge(LessonStep.Question question, LessonStep.Answer answer) {
        String reply = messages.name("chance.reply", question, answer);
        if (question.accepts(answer)) {
            prediction = "";
            pass(question, reply);
        } else {
            say(question, reply, Mood.THINKING, getPrompt().buttons());
        }
    }

    private void run(LessonStep.Trial beat) {
        var experiment = (Experiment<?, ?>) exhibit.get();
        if (experiment.isRunning()) {
            return;
        }
        say(beat, prediction, Mood.THINKING, getPrompt().buttons());
        experiment.runningProperty().subscribe((was, running) -> {
            if (!running && turns.hasNext()) {
                nextTurn();
            } else if (!running) {
                pass(beat, messages.text("chance.agreed"));
            }
        });
        experiment.runOrStop();
    }

    private void pass(Enum<?> beat, String reply) {
        if (turns.hasNext()) {
            say(beat, reply, Mood.HAPPY, List.of(button("chance.next", this::nextTurn)));
            return;
        }
        progress.finish(Lesson.chance(index));
        ActionItem onward = index + 1 < ChanceLesson.values().length
                ? button("chance.nextStep", () -> navigator.replace(new Route.ChanceStep(index + 1)))
                : button("chance.done", navigator::back);
        say(
                beat,
                reply,
                Mood.HAPPY,
                List.of(onward, button("chance.toLab", () -> navigator.replace(new Route.Lab(ticket, null)))));
    }

    private void say(Enum<?> beat, String reply, Mood mood, List<ActionItem> buttons) {
        prompt.set(new Prompt(
                messages.text(Messages.key("chance.ask", beat), LottoMessages.written(ticket)),
                reply,
                mood,
                buttons,
                mood == Mood.HAPPY && !turns.hasNext()));
    }

    private ActionItem button(String key, Runnable action) {
        return new ActionItem(messages.text(key), "", action);
    }
}
