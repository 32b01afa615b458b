package dev.throng.cli;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.lang.ArchRule;
import com.tngtech.archunit.lang.CompositeArchRule;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.function.DoubleSupplier;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class ArchitectureTests {
  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(location -> !location.contains("/test-classes/"))
          .withImportOption(location -> !location.contains("/protocol/message/"))
          .importPackages("dev.throng");

  /** Types that are a clock, a thread, I/O or a source of chance. */
  private static final Pattern IMPURE_TYPE =
      Pattern.compile(
          """
          java\\.(net|sql|security|nio\\.(file|channels)|util\\.(concurrent|logging))\\..*
          | java\\.io\\.(File|RandomAccessFile|Console).*
          | java\\.lang\\.(Thread|Runtime$|Process|ref\\.).*
          | java\\.time\\.(Clock|InstantSource)
          | java\\.util\\.(Timer|Date|Calendar)
          | (javax|io\\.netty|io\\.micrometer|org\\.(jdbi|slf4j))\\..*
          """,
          Pattern.COMMENTS);

  /** Members of other types that read a clock, draw unseeded, or differ between processors. */
  private static final Pattern IMPURE_MEMBER =
      Pattern.compile(
          """
          java\\.lang\\.System\\.(?!arraycopy).*
          | java\\.time\\.\\w+\\.now\\(.*
          | java\\.lang\\.(Strict)?Math\\.random\\(\\)
          | java\\.lang\\.Math\\.(a?(sin|cos|tan)[h2]?|exp(m1)?|log(10|1p)?|pow|cbrt|hypot)\\(.*
          | java\\.util\\.(Splittable)?Random\\.<init>\\(\\)
          | java\\.util\\.random\\.[\\w$]+\\.(getDefault|create)\\(\\)
          | java\\.util\\.random\\.[\\w$]*Generator\\.of\\(.*
          | java\\.util\\.UUID\\.randomUUID\\(\\)
          | java\\.util\\.Collections\\.shuffle\\(java\\.util\\.List\\)
          | java\\.util\\..*\\.parallel\\w*\\(.*
          """,
          Pattern.COMMENTS);

  @Test
  void packagesFormNoCycles() {
    slices().matching("dev.throng.(**)").should().beFreeOfCycles().check(PRODUCT);
  }

  @Test
  void modulesUseOnlyThoseBelowThem() {
    layeredArchitecture()
        .consideringOnlyDependenciesInLayers()
        .layer("protocol")
        .definedBy("dev.throng.protocol..")
        .layer("api")
        .definedBy("dev.throng.api..")
        .layer("scripting")
        .definedBy("dev.throng.scripting..")
        .layer("python")
        .definedBy("dev.throng.python..")
        .layer("engine")
        .definedBy("dev.throng.engine..")
        .layer("content")
        .definedBy("dev.throng.content..")
        .layer("server")
        .definedBy("dev.throng.server..")
        .layer("client")
        .definedBy("dev.throng.client..")
        .layer("cli")
        .definedBy("dev.throng.cli..")
        .ensureAllClassesAreContainedInArchitecture()
        .whereLayer("protocol")
        .mayNotAccessAnyLayer()
        .whereLayer("api")
        .mayNotAccessAnyLayer()
        .whereLayer("scripting")
        .mayOnlyAccessLayers("api")
        .whereLayer("python")
        .mayOnlyAccessLayers("api", "scripting")
        .whereLayer("engine")
        .mayOnlyAccessLayers("api", "protocol")
        .whereLayer("content")
        .mayOnlyAccessLayers("api", "engine", "protocol")
        .whereLayer("server")
        .mayOnlyAccessLayers("api", "scripting", "content", "engine", "protocol")
        .whereLayer("client")
        .mayOnlyAccessLayers("protocol")
        .check(PRODUCT);
  }

  @Test
  void nothingNeedsPythonToBeThere() {
    noClasses()
        .that()
        .resideOutsideOfPackage("dev.throng.python..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("dev.throng.python..", "org.graalvm..")
        .check(PRODUCT);
  }

  @Test
  void zoneRoleReachesAccountsAndStorageOnlyThroughItsPorts() {
    noClasses()
        .that()
        .resideInAnyPackage(
            "..server.zone..",
            "..server.replication..",
            "..server.session..",
            "..server.link..",
            "..server.net..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "..server.account..",
            "..server.admin..",
            "..server.store..",
            "java.sql..",
            "org.jdbi..")
        .check(PRODUCT);
  }

  @Test
  void sqlStaysInTheStoreAndTheAudit() {
    noClasses()
        .that()
        .resideOutsideOfPackages("..server.store..", "..server.audit..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("java.sql..", "javax.sql..", "org.postgresql..")
        .check(PRODUCT);
  }

  @Test
  void botsUseOnlyTheSdk() {
    classes()
        .that()
        .resideInAnyPackage("dev.throng.server..", "dev.throng.engine..")
        .should()
        .onlyHaveDependentClassesThat()
        .resideOutsideOfPackage("dev.throng.cli.bots..")
        .check(PRODUCT);
  }

  @Test
  void engineAndMovementStepArePure() {
    purityOf("dev.throng.engine..", "dev.throng.protocol.movement..").check(PRODUCT);
  }

  @Test
  void purityRuleCatchesEachKindOfImpurity() {
    JavaClasses impure = new ClassFileImporter().importClasses(Impure.class);

    assertThat(purityOf("..").evaluate(impure).getFailureReport().toString())
        .contains("nanoTime", "Instant.now", "Random.<init>()", "Math.random", "Math.sin")
        .contains("Thread", "CompletableFuture", "Socket", "DriverManager", "shuffle")
        .doesNotContain("Random.<init>(long)", "StrictMath", "arraycopy");
  }

  private static ArchRule purityOf(String... packages) {
    return CompositeArchRule.of(
            noClasses()
                .that()
                .resideInAnyPackage(packages)
                .should()
                .dependOnClassesThat(
                    describe("are impure", type -> IMPURE_TYPE.matcher(type.getName()).matches())))
        .and(
            noClasses()
                .that()
                .resideInAnyPackage(packages)
                .should()
                .accessTargetWhere(describe("is impure", ArchitectureTests::isImpure)))
        .because("a tick must give the same outputs for the same inputs");
  }

  private static boolean isImpure(JavaAccess<?> access) {
    return IMPURE_MEMBER.matcher(access.getTarget().getFullName()).matches();
  }

  /** Never run. */
  static final class Impure {
    List<Object> everything(List<String> names, int[] numbers) {
      Collections.shuffle(names);
      System.arraycopy(numbers, 0, numbers, 1, 1);
      DoubleSupplier chance = Math::random;
      return List.of(
          System.nanoTime(),
          Instant.now(),
          new Random(),
          new Random(7),
          chance,
          Math.sin(1),
          StrictMath.cos(1),
          Thread.currentThread(),
          new CompletableFuture<>(),
          new java.net.Socket(),
          java.sql.DriverManager.getLoginTimeout());
    }
  }
}
