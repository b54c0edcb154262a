package hunch.app.ui.screen.lab;

import hunch.app.service.export.ExportTable;
import hunch.app.service.games.Games;
import hunch.app.ui.mvvm.Choice;
import hunch.app.ui.mvvm.Field;
import hunch.app.ui.mvvm.FileSaver;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.mvvm.ViewModel;
import hunch.app.ui.route.HelpTopic;
import hunch.app.ui.route.Route;
import hunch.app.ui.screen.lotto.Presets;
import hunch.app.ui.screen.lotto.TicketViewModel;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Preset;
import hunch.core.lotto.Ticket;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** The lab: a lottery, a ticket, and a tab for each idea. */
public final class LabViewModel extends ViewModel {
    /** The lab's ideas, in the order in which a class might meet them. */
    public enum Tab {
        DRAWS,
        SETTLING,
        RARE,
        LIFE,
        LIVES,
        PAIR,
        DUE
    }

    private final ViewContext context;
    private final Games games;
    private final FileSaver saver;
    private final Pace pace;
    private final Field entry = new Field();
    private final Choice<Tab> tab;
    private final Choice<Optional<Preset>> preset;
    private final ObjectProperty<Shelved> exhibits = new SimpleObjectProperty<>();
    private final ObservableValue<LabTab> exhibit;

    /** The exhibits of one lottery, which keep their results until another is chosen. */
    private record Shelved(TicketViewModel ticket, Map<Tab, LabTab> byTab) {}

    public LabViewModel(ViewContext context, Games games, FileSaver saver, Pace pace, Ticket start, Preset named) {
        super(context);
        this.context = context;
        this.games = games;
        this.saver = saver;
        this.pace = pace;
        tab = new Choice<>(List.of(Tab.values()), each -> messages.name("lab.tab", each), Tab.DRAWS);
        preset = Presets.choice(
                start.lottery(),
                named,
                known -> messages.about(known.lottery()).name(known),
                messages.about(start.lottery()).name());
        setUp(start);
        preset.valueProperty()
                .subscribe((was, now) ->
                        setUp(games.quickPick(now.map(Preset::lottery).orElse(start.lottery()))));
        exhibit = exhibits.flatMap(now -> tab.valueProperty().map(now.byTab()::get));
    }

    @Override
    public String getTitle() {
        return messages.text("lab.title");
    }

    @Override
    public HelpTopic helpTopic() {
        return HelpTopic.LOTTO;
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
        return longTicketProperty().getValue();
    }

    public ObservableValue<Boolean> longTicketProperty() {
        return exhibits.map(now -> now.ticket().isLong());
    }

    public LabTab getExhibit() {
        return exhibit.getValue();
    }

    public ObservableValue<LabTab> exhibitProperty() {
        return exhibit;
    }

    public void run() {
        if (getExhibit() instanceof Experiment<?, ?> experiment) {
            experiment.runOrStop();
        }
    }

    public void quickPick() {
        exhibits.get().ticket().fill(games.quickPick(lottery()));
    }

    public void changeRules() {
        navigator.go(new Route.LabRules(lottery()));
    }

    private Lottery lottery() {
        return exhibits.get().ticket().lottery();
    }

    private void setUp(Ticket start) {
        var ticket = new TicketViewModel(messages, start.lottery(), entry);
        ticket.fill(start);
        BooleanSupplier current = () -> isOpen() && exhibits.get().ticket().equals(ticket);
        var apparatus = new ExperimentContext(context, current, pace, games::seed, ticket, true);
        var common = SharedRuns.Common.of(apparatus);
        exhibits.set(new Shelved(
                ticket,
                Map.of(
                        Tab.DRAWS, new ManyDraws(common, this::saveCsv),
                        Tab.SETTLING, new Settling(common),
                        Tab.RARE, new Rarity(messages, start.lottery()),
                        Tab.LIFE, new Lifetime(apparatus),
                        Tab.LIVES, new ManyLives(apparatus),
                        Tab.PAIR, new TwoTickets(apparatus),
                        Tab.DUE, new DueBall(apparatus))));
    }

    private void saveCsv(ExportTable table) {
        saver.saveTable(messages.text("lab.fileName"), table, entry::note);
    }
}
