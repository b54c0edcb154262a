package hunch.app.desktop.shell;

import hunch.app.desktop.base.Services;
import hunch.app.desktop.base.ViewModel;
import hunch.app.desktop.challenge.CodeView;
import hunch.app.desktop.challenge.CodeViewModel;
import hunch.app.desktop.challenge.DaysView;
import hunch.app.desktop.challenge.DaysViewModel;
import hunch.app.desktop.help.HelpView;
import hunch.app.desktop.help.HelpViewModel;
import hunch.app.desktop.home.HomeView;
import hunch.app.desktop.home.HomeViewModel;
import hunch.app.desktop.lab.LabView;
import hunch.app.desktop.lab.LabViewModel;
import hunch.app.desktop.lab.ScoresView;
import hunch.app.desktop.lotto.LottoView;
import hunch.app.desktop.lotto.LottoViewModel;
import hunch.app.desktop.lotto.ScoreView;
import hunch.app.desktop.lotto.ScoreViewModel;
import hunch.app.desktop.match.MatchView;
import hunch.app.desktop.match.MatchViewModel;
import hunch.app.desktop.review.ReviewView;
import hunch.app.desktop.review.ReviewViewModel;
import hunch.app.desktop.round.ResultView;
import hunch.app.desktop.round.ResultViewModel;
import hunch.app.desktop.round.RoundView;
import hunch.app.desktop.round.RoundViewModel;
import hunch.app.desktop.rules.GuessRulesView;
import hunch.app.desktop.rules.GuessRulesViewModel;
import hunch.app.desktop.rules.LottoRulesView;
import hunch.app.desktop.rules.LottoRulesViewModel;
import hunch.app.desktop.settings.SettingsView;
import hunch.app.desktop.settings.SettingsViewModel;
import hunch.app.desktop.stats.EraseView;
import hunch.app.desktop.stats.EraseViewModel;
import hunch.app.desktop.stats.StatsView;
import hunch.app.desktop.stats.StatsViewModel;
import hunch.app.desktop.widgets.Motion;
import java.io.IOException;
import java.io.UncheckedIOException;
import javafx.fxml.FXMLLoader;
import javafx.scene.Parent;

/** Loads FXML, and hands each view its view-model through its constructor. */
record PageLoader(Services services) {
    Parent load(Page page) {
        var motion = new Motion(services.preferences().reducedMotion()::getValue);
        page.model().isOpen().subscribe((was, now) -> motion.skip());
        return load(page.screen().file(), view(page.screen(), page.model(), motion));
    }

    Parent load(String file, Object view) {
        var loader = new FXMLLoader(
                PageLoader.class.getResource("/fxml/" + file + ".fxml"),
                services.words().bundle());
        // The one included part is bound by the view that includes it.
        loader.setControllerFactory(type -> type.isInstance(view) ? view : new ScoresView());
        try {
            return loader.load();
        } catch (IOException brokenInstall) {
            throw new UncheckedIOException(brokenInstall);
        }
    }

    private Object view(Screen screen, ViewModel model, Motion motion) {
        return switch (screen) {
            case HOME -> new HomeView((HomeViewModel) model);
            case MATCH -> new MatchView((MatchViewModel) model);
            case ROUND -> new RoundView((RoundViewModel) model, motion);
            case REVIEW -> new ReviewView((ReviewViewModel) model);
            case LOTTO -> new LottoView((LottoViewModel) model, motion);
            case LAB -> new LabView((LabViewModel) model, motion);
            case STATS -> new StatsView((StatsViewModel) model, scores -> load("scores", scores));
            case RESULT -> new ResultView((ResultViewModel) model);
            case SCORE -> new ScoreView((ScoreViewModel) model);
            case GUESS_RULES -> new GuessRulesView((GuessRulesViewModel) model);
            case LOTTO_RULES -> new LottoRulesView((LottoRulesViewModel) model);
            case CODE -> new CodeView((CodeViewModel) model, motion);
            case DAYS -> new DaysView((DaysViewModel) model, motion);
            case ERASE -> new EraseView((EraseViewModel) model);
            case HELP -> new HelpView((HelpViewModel) model);
            case SETTINGS -> new SettingsView((SettingsViewModel) model);
        };
    }
}
