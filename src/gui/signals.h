#pragma once

/* Blocks until every window's draft is up to date. */
void pz_flush_drafts (void);

/* Makes SIGTERM, SIGHUP and SIGINT do so before they end the program. */
void pz_flush_drafts_on_signals (void);
