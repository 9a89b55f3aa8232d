/** What every endpoint shares: problems, paging, limits, the OpenAPI document and the dashboard's files. */
@NullMarked
package dev.ablate.api.web;

import org.jspecify.annotations.NullMarked;
