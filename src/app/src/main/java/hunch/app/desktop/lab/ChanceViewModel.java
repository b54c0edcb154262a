package hunch.app.desktop.lab;

import hunch.app.desktop.art.Mood;
import hunch.app.desktop.base.Field;
import hunch.app.desktop.base.Listed;
import hunch.app.desktop.base.Stagehand;
import hunch.app.desktop.base.ViewModel;
import hunch.app.desktop.lotto.TicketViewModel;
import hunch.app.desktop.route.LottoRoute;
import hunch.app.desktop.route.Topic;
import hunch.app.play.learn.Lesson;
import hunch.app.play.learn.Progress;
import hunch.app.text.LottoWords;
import hunch.app.text.Words;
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
    public record Prompt(String ask, String reply, Mood mood, List<Listed> buttons, boolean finished) {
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

        public List<Listed> getButtons() {
            return buttons;
        }
    }

    private final Progress progress;
    private final int index;
    private final Ticket ticket;
    private final Iterator<Chapter.Turn> turns;
    private final ObjectProperty<Exhibit> exhibit = new SimpleObjectProperty<>();
    private final ObjectProperty<Prompt> prompt = new SimpleObjectProperty<>();
    private String prediction = "";

    public ChanceViewModel(Stagehand context, Progress progress, LongSupplier seeds, Pace pace, int index) {
        super(context);
        this.progress = progress;
        this.index = index;
        Chapter step = List.of(Chapter.values()).get(index);
        ticket = step.ticket();
        var typed = new TicketViewModel(words, ticket.lottery(), new Field());
        typed.fill(ticket);
        turns = step.turns(new Apparatus(context, this::isOpen, pace, seeds, typed, false))
                .iterator();
        nextTurn();
    }

    @Override
    public String getTitle() {
        return words.name("learn.lesson", Lesson.chance(index));
    }

    @Override
    public Topic helpTopic() {
        return Topic.LOTTO;
    }

    public Exhibit getExhibit() {
        return exhibit.get();
    }

    public ObservableValue<Exhibit> exhibitProperty() {
        return exhibit;
    }

    public Prompt getPrompt() {
        return prompt.get();
    }

    public ObservableValue<Prompt> promptProperty() {
        return prompt;
    }

    private void nextTurn() {
        Chapter.Turn turn = turns.next();
        turn.cue().run();
        exhibit.set(turn.exhibit());
        if (turn.beat() instanceof Beat.Question question) {
            ask(question, answer -> judge(question, answer));
        } else if (turn.beat() instanceof Beat.Prediction predicted) {
            ask(predicted, answer -> {
                prediction = words.text("chance.predicted", words.name("chance.answer", predicted, answer));
                nextTurn();
            });
        } else if (turn.beat() instanceof Beat.Trial trial) {
            say(trial, prediction, Mood.CALM, List.of(button("lab.run", () -> run(trial))));
        }
    }

    private void ask(Enum<?> beat, Consumer<Beat.Answer> take) {
        say(
                beat,
                prediction,
                Mood.CALM,
                Stream.of(Beat.Answer.values())
                        .map(answer ->
                                new Listed(words.name("chance.answer", beat, answer), "", () -> take.accept(answer)))
                        .toList());
    }

    private void judge(Beat.Question question, Beat.Answer answer) {
        String reply = words.name("chance.reply", question, answer);
        if (question.accepts(answer)) {
            prediction = "";
            pass(question, reply);
        } else {
            say(question, reply, Mood.THINKING, getPrompt().buttons());
        }
    }

    private void run(Beat.Trial beat) {
        var experiment = (Experiment<?, ?>) exhibit.get();
        if (experiment.isRunning()) {
            return;
        }
        say(beat, prediction, Mood.THINKING, getPrompt().buttons());
        experiment.runningProperty().subscribe((was, running) -> {
            if (!running && turns.hasNext()) {
                nextTurn();
            } else if (!running) {
                pass(beat, words.text("chance.agreed"));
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
        Listed onward = index + 1 < Chapter.values().length
                ? button("chance.nextStep", () -> navigator.replace(new LottoRoute.ChanceStep(index + 1)))
                : button("chance.done", navigator::back);
        say(
                beat,
                reply,
                Mood.HAPPY,
                List.of(onward, button("chance.toLab", () -> navigator.replace(new LottoRoute.Lab(ticket)))));
    }

    private void say(Enum<?> beat, String reply, Mood mood, List<Listed> buttons) {
        prompt.set(new Prompt(
                words.text(Words.key("chance.ask", beat), LottoWords.written(ticket)),
                reply,
                mood,
                buttons,
                mood == Mood.HAPPY && !turns.hasNext()));
    }

    private Listed button(String key, Runnable action) {
        return new Listed(words.text(key), "", action);
    }
}
