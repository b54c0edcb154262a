package hunch.app.ui.screen.lab;

import hunch.app.service.games.Games;
import hunch.app.ui.mvvm.Choice;
import hunch.app.ui.mvvm.Field;
import hunch.app.ui.mvvm.FileSaver;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.mvvm.ViewModel;
import hunch.app.ui.route.HelpTopic;
import hunch.app.ui.route.Route;
import hunch.app.ui.screen.lotto.TicketViewModel;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Preset;
import hunch.core.lotto.Ticket;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** The lab: a lottery, a ticket, and a tab for each experiment. */
public final class LabViewModel extends ViewModel {
    /** In the order in which a class might meet them. */
    public enum Tab {
        DRAWS,
        LIVES,
        PAIR,
        DUE
    }

    private static final List<Preset> SMALL = List.of(Preset.COIN, Preset.DIE, Preset.BLACKBOARD);

    private final Games games;
    private final Field entry = new Field();
    private final ObjectProperty<TicketViewModel> ticket = new SimpleObjectProperty<>();
    private final Choice<Tab> tab;
    private final Choice<Optional<Preset>> preset;
    private final ManyDraws draws;
    private final Lifetimes lives;
    private final TwoTickets pair;
    private final DueBall due;

    public LabViewModel(ViewContext context, Games games, FileSaver saver, Pace pace, Ticket start, Preset named) {
        super(context);
        this.games = games;
        var shared = new ExperimentContext(messages, pace, games::seed, ticket::get, this::newTask);
        draws = new ManyDraws(shared, saver);
        lives = new Lifetimes(shared);
        pair = new TwoTickets(shared);
        due = new DueBall(shared);
        tab = Choice.ofEnum(messages, "lab.tab", Tab.DRAWS);
        preset = lotteries(start.lottery(), named);
        preset.valueProperty()
                .subscribe((was, now) ->
                        setUp(games.quickPick(now.map(Preset::lottery).orElse(start.lottery()))));
        setUp(start);
    }

    @Override
    public String getTitle() {
        return messages.text("lab.title");
    }

    @Override
    public HelpTopic helpTopic() {
        return HelpTopic.LOTTO;
    }

    @Override
    public void takeOver(ViewModel before) {
        if (before instanceof LabViewModel lab) {
            preset.setValue(lab.preset.getValue());
            entry.setText(lab.entry.getText());
            tab.setValue(lab.tab.getValue());
            draws.takeOver(lab.draws);
            lives.takeOver(lab.lives);
            pair.takeOver(lab.pair);
            due.takeOver(lab.due);
        }
    }

    public Choice<Tab> getTab() {
        return tab;
    }

    /** Empty stands for the rules that the lab was opened with, if they are no preset's. */
    public Choice<Optional<Preset>> getPreset() {
        return preset;
    }

    public Field getEntry() {
        return entry;
    }

    public boolean isLongTicket() {
        return ticket.get().isLong();
    }

    public ObservableValue<Boolean> longTicketProperty() {
        return ticket.map(TicketViewModel::isLong);
    }

    public Experiment<?> getExperiment() {
        return switch (tab.getValue()) {
            case DRAWS -> draws;
            case LIVES -> lives;
            case PAIR -> pair;
            case DUE -> due;
        };
    }

    public ObservableValue<Experiment<?>> experimentProperty() {
        return tab.valueProperty().map(chosen -> getExperiment());
    }

    public void run() {
        getExperiment().runOrStop();
    }

    public void quickPick() {
        ticket.get().fill(games.quickPick(ticket.get().lottery()));
    }

    public void changeRules() {
        navigator.go(new Route.LabRules(ticket.get().lottery()));
    }

    /** What a child can work out, then Hunch's own and the player's, then the real ones. */
    private Choice<Optional<Preset>> lotteries(Lottery start, Preset named) {
        Optional<Preset> first = Preset.matching(start, named);
        ToIntFunction<Optional<Preset>> group = option -> option.filter(known -> known != Preset.CLASSIC)
                .map(known -> SMALL.contains(known) ? 0 : 2)
                .orElse(1);
        return new Choice<>(
                        Stream.concat(Stream.of(Preset.values()).map(Optional::of), Stream.of(first))
                                .distinct()
                                .sorted(Comparator.comparingInt(group))
                                .toList(),
                        option -> option.map(
                                        known -> messages.about(known.lottery()).name(known))
                                .orElseGet(messages.about(start)::name),
                        first)
                .groupedBy(group);
    }

    private void setUp(Ticket start) {
        ticket.set(new TicketViewModel(messages, start.lottery(), entry));
        ticket.get().fill(start);
        entry.clear();
        Stream.of(draws, lives, pair, due).forEach(Experiment::reset);
    }
}
