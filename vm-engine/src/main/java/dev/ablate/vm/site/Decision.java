package dev.ablate.vm.site;

/** What a specializer answers: a form to install, or the reason why there is none. */
sealed interface Decision permits SiteNode, FailureKind {}
