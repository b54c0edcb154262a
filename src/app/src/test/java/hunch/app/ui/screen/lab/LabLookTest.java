package hunch.app.ui.screen.lab;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.ui.LookTestBase;
import hunch.app.ui.route.Route;
import hunch.app.ui.screen.lab.LabViewModel.Tab;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Preset;
import hunch.core.lotto.Ticket;
import java.util.SplittableRandom;
import javafx.scene.Node;

class LabLookTest extends LookTestBase {
    private LabViewModel lab;

    @Override
    protected void visit() {
        look("lab", lab(Lottery.CLASSIC));
        lookAfterARun("lab-draws", Tab.DRAWS);
        look("lab-settling", () -> experiment(ManyDraws.class).getView().setValue(ManyDraws.View.SETTLING));
        lookAfterARun("lab-life", Tab.LIVES);
        look("lab-lives", () -> experiment(Lifetimes.class).getView().setValue(Lifetimes.View.THOUSAND));
        look("lab-rare", () -> experiment(Lifetimes.class).getView().setValue(Lifetimes.View.RARE));
        lookAfterARun("lab-pair", Tab.PAIR);
        lookAfterARun("lab-due", Tab.DUE);

        go(lab(Preset.EUROMILLIONS.lottery()));
        lookAfterARun("lab-two-drums", Tab.DRAWS);
        assertThat(get(() -> gridShareOf(stage.getScene().lookup(".bar-table"))))
                .isGreaterThan(0.5);
        look("lab-longest-name", lab(Preset.UK_LOTTO.lottery()));

        go(lab(new Lottery(20, 1, 100, false).withBonus()));
        lookAfterARun("lab-largest", Tab.DRAWS);
        look("lab-largest-rare", () -> {
            lab.getTab().setValue(Tab.LIVES);
            experiment(Lifetimes.class).getView().setValue(Lifetimes.View.RARE);
        });
    }

    private Route lab(Lottery lottery) {
        return new Route.Lab(Ticket.quickPick(lottery, new SplittableRandom(1)), null);
    }

    private static double gridShareOf(Node table) {
        return table.lookup(".grid").getParent().getLayoutBounds().getWidth()
                / table.getLayoutBounds().getWidth();
    }

    private <T> T experiment(Class<T> type) {
        return type.cast(lab.getExperiment());
    }

    private void lookAfterARun(String name, Tab tab) {
        lab = model(LabViewModel.class);
        fx(() -> {
            lab.getTab().setValue(tab);
            lab.run();
        });
        await(() -> get(() -> !lab.getExperiment().isRunning()));
        look(name, () -> {});
    }
}
