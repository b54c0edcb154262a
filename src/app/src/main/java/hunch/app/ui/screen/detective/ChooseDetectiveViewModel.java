package hunch.app.ui.screen.detective;

import hunch.app.service.detective.DetectiveGames;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.mvvm.ViewModel;
import hunch.core.detective.CaseLevel;
import hunch.core.detective.DetectiveRules;
import hunch.core.detective.DrawSize;
import hunch.core.detective.TicketRules;
import java.util.List;
import java.util.stream.Stream;

/** The choice of a case's level or a round's size. */
public final class ChooseDetectiveViewModel extends ViewModel {
    private final List<DetectiveOption> levels = options(Stream.of(CaseLevel.values()));
    private final List<DetectiveOption> sizes =
            options(DrawSize.forRounds().stream().map(TicketRules::of));

    public ChooseDetectiveViewModel(ViewContext context, DetectiveGames games) {
        super(context);
        whenDone(
                games.record(),
                record -> Stream.concat(levels.stream(), sizes.stream()).forEach(option -> option.show(record)));
    }

    @Override
    public String getTitle() {
        return messages.text("detective.name");
    }

    public List<DetectiveOption> getLevels() {
        return levels;
    }

    public List<DetectiveOption> getSizes() {
        return sizes;
    }

    private List<DetectiveOption> options(Stream<? extends DetectiveRules> rules) {
        return rules.map(each -> new DetectiveOption(messages, each, navigator)).toList();
    }
}
