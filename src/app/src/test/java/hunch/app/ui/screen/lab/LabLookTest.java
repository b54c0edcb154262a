package hunch.app.ui.screen.lab;

import hunch.app.model.StoredNames;
import hunch.app.ui.LookTestBase;
import hunch.app.ui.route.Route;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Preset;
import hunch.core.lotto.Ticket;
import java.util.SplittableRandom;

class LabLookTest extends LookTestBase {
    @Override
    protected void visit() {
        look("lab", lab(Lottery.CLASSIC));
        for (LabViewModel.Tab tab : LabViewModel.Tab.values()) {
            lookAfterARun("lab-", tab);
        }
        go(lab(Preset.EUROMILLIONS.lottery()));
        lookAfterARun("lab-two-drums-", LabViewModel.Tab.DRAWS);
        go(lab(new Lottery(20, 1, 100, false).withBonus()));
        lookAfterARun("lab-largest-", LabViewModel.Tab.DRAWS);
        lookAfterARun("lab-largest-", LabViewModel.Tab.RARE);
    }

    private Route lab(Lottery lottery) {
        return new Route.Lab(Ticket.quickPick(lottery, new SplittableRandom(1)), null);
    }

    private void lookAfterARun(String prefix, LabViewModel.Tab tab) {
        LabViewModel lab = model(LabViewModel.class);
        fx(() -> {
            lab.getTab().setValue(tab);
            lab.run();
        });
        await(() -> get(() -> !(lab.getExhibit() instanceof Experiment<?, ?> experiment && experiment.isRunning())));
        look(prefix + StoredNames.name(tab), () -> {});
    }
}
