package hunch.app;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.lang.syntax.ArchRuleDefinition;
import com.tngtech.archunit.library.Architectures;
import com.tngtech.archunit.library.dependencies.SlicesRuleDefinition;
import hunch.app.play.Games;
import hunch.app.play.Journal;
import hunch.app.play.RoundSession;
import hunch.app.store.History;
import hunch.app.store.Settings;
import hunch.core.coach.Coach;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses CODE = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("hunch");
    private static final String VIEW_MODELS =
            ".*(ViewModel|\\.base\\.\\w+|RulesForm|EntryDialog|ScoreRow|RangePicture|Sheet|Mark|CountScale)(\\$.*)?";

    @Test
    void importsRunOneWay() {
        Architectures.layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("front ends")
                .definedBy("..app.desktop..", "..app.console..", "..app.cli..")
                .layer("text")
                .definedBy("..app.text..")
                .layer("play")
                .definedBy("..app.play..")
                .layer("store")
                .definedBy("..app.store..")
                .layer("core")
                .definedBy("hunch.core..")
                .whereLayer("text")
                .mayOnlyAccessLayers("play", "store", "core")
                .whereLayer("play")
                .mayOnlyAccessLayers("store", "core")
                .whereLayer("store")
                .mayOnlyAccessLayers("core")
                .whereLayer("core")
                .mayNotAccessAnyLayer()
                .check(CODE);
    }

    @Test
    void packagesFormNoCycle() {
        SlicesRuleDefinition.slices()
                .matching("hunch.(**)")
                .should()
                .beFreeOfCycles()
                .check(CODE);
    }

    @Test
    void coreHasNoInputOrOutput() {
        noClasses()
                .that()
                .resideInAPackage("hunch.core..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.io..", "java.nio..", "java.sql..")
                .check(CODE);
    }

    @Test
    void nothingUsesTheNetwork() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .haveNameMatching("java\\.net\\.(?!UR[IL]$).*")
                .check(CODE);
    }

    @Test
    void onlyTheDesktopUsesJavaFx() {
        noClasses()
                .that()
                .resideOutsideOfPackages("..app.desktop..", "hunch.app")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("javafx..", "..app.desktop..")
                .check(CODE);
    }

    @Test
    void viewModelsNeedNoToolkit() {
        noClasses()
                .that()
                .haveNameMatching(VIEW_MODELS)
                .should()
                .dependOnClassesThat()
                .haveNameMatching(
                        "javafx\\.(?!beans|collections|util).*|org\\.controlsfx.*|.*\\.widgets\\..*|hunch.*View")
                .check(CODE);
    }

    @Test
    void viewsReachGamesOnlyThroughViewModels() {
        noClasses()
                .that()
                .haveSimpleNameEndingWith("View")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(
                        Games.class, RoundSession.class, Journal.class, History.class, Settings.class, Coach.class)
                .check(CODE);
    }

    @Test
    void noStaticFieldCanChange() {
        ArchRuleDefinition.fields().that().areStatic().should().beFinal().check(CODE);
    }
}
