"""Common words that a made puzzle neither shows nor needs. The list is model-labelled."""

_CLIPPED_OR_NOISES = "AD ADS AH AMP AMPS APP APPS AX CAM EH HA HUH PI PRO PROS UGH YAY YUM"
UNWELCOME = frozenset(_CLIPPED_OR_NOISES.split())
