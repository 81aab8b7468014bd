import { bilingual } from '../language';

export const offlineWords = bilingual(
  {
    newRelease: 'Une nouvelle version est prête',
    savesFirst: 'Déroulé enregistre tout, puis se recharge.',
    couldNotSave:
      'Vos dernières modifications ne sont pas enregistrées sur cet appareil. Déroulé ne se recharge pas tant qu’elles risquent d’être perdues.',
    update: 'Mettre à jour',
    later: 'Plus tard',
    installTitle: 'Mettez Déroulé sur l’écran d’accueil',
    install: 'Installer l’application',
    onApple: {
      how: 'Touchez Partager, puis «\u00A0Sur l’écran d’accueil\u00A0», et ouvrez Déroulé depuis son icône.',
      why: 'Safari efface ce qu’un site a gardé après sept jours sans visite, et l’application installée ne reprend rien de cet onglet.',
    },
    onAndroid: {
      how: 'Ouvrez le menu du navigateur, puis «\u00A0Installer l’application\u00A0» ou «\u00A0Ajouter à l’écran d’accueil\u00A0».',
      why: 'Déroulé s’ouvre alors en plein écran, même sans réseau, et reçoit le texte que vous lui partagez.',
    },
  },
  {
    newRelease: 'A new version is ready',
    savesFirst: 'Déroulé saves everything, then reloads.',
    couldNotSave:
      'Your latest changes are not saved on this device. Déroulé will not reload while they could be lost.',
    update: 'Update',
    later: 'Later',
    installTitle: 'Put Déroulé on the home screen',
    install: 'Install the app',
    onApple: {
      how: 'Tap Share, then “Add to Home Screen”, and open Déroulé from its icon.',
      why: 'Safari erases what a site has stored after seven days without a visit, and the installed app takes nothing over from this tab.',
    },
    onAndroid: {
      how: 'Open the browser’s menu, then “Install app” or “Add to Home screen”.',
      why: 'Déroulé then opens full screen, even with no network, and receives the text that you share with it.',
    },
  },
);
